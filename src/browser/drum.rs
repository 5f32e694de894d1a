//! A drum roll, made from noise so that there is no file to fetch.

use std::cell::OnceCell;

use asobiba_play::bingo::broadcast::ROLL_MS;
use asobiba_rules::{Dice, SeededDice};
use web_sys::{AudioBuffer, AudioContext};

use super::sound;

const SAMPLES_PER_MS: u32 = 16;

thread_local! {
    static ROLL: OnceCell<Option<AudioBuffer>> = const { OnceCell::new() };
}

/// Strokes that each die away, in a swell.
fn record(audio: &AudioContext) -> Option<AudioBuffer> {
    const STROKE: u32 = 45 * SAMPLES_PER_MS;
    const LENGTH: u32 = ROLL_MS * SAMPLES_PER_MS;
    let mut noise = SeededDice::new(0);
    let sample = |at: u32| {
        let fade = 1.0 - (at % STROKE) as f32 / STROKE as f32;
        let swell = 0.15 + 0.45 * at as f32 / LENGTH as f32;
        (noise.roll() as f32 / u32::MAX as f32 - 0.5) * fade * fade * swell
    };
    let samples: Vec<f32> = (0..LENGTH).map(sample).collect();
    let roll = audio
        .create_buffer(1, LENGTH, (SAMPLES_PER_MS * 1000) as f32)
        .ok()?;
    roll.copy_to_channel(&samples, 0).ok()?;
    Some(roll)
}

pub fn roll() -> Option<()> {
    let audio = sound::audio()?;
    let source = audio.create_buffer_source().ok()?;
    ROLL.with(|roll| source.set_buffer(roll.get_or_init(|| record(&audio)).as_ref()));
    source.connect_with_audio_node(&audio.destination()).ok()?;
    source.start().ok()
}

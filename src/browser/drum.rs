//! A drum roll, made from noise so that there is no file to fetch.

use std::cell::LazyCell;

use asobiba_rules::{Dice, SeededDice};
use web_sys::{AudioBuffer, AudioContext};

pub const ROLL_MS: u32 = 800;
const SAMPLES_PER_MS: u32 = 16;

thread_local! {
    static DRUM: LazyCell<Option<(AudioContext, AudioBuffer)>> = LazyCell::new(record);
}

/// Strokes that each die away, in a swell.
fn record() -> Option<(AudioContext, AudioBuffer)> {
    const STROKE: u32 = 45 * SAMPLES_PER_MS;
    const LENGTH: u32 = ROLL_MS * SAMPLES_PER_MS;
    let mut noise = SeededDice::new(0);
    let sample = |at: u32| {
        let fade = 1.0 - (at % STROKE) as f32 / STROKE as f32;
        let swell = 0.15 + 0.45 * at as f32 / LENGTH as f32;
        (noise.roll() as f32 / u32::MAX as f32 - 0.5) * fade * fade * swell
    };
    let samples: Vec<f32> = (0..LENGTH).map(sample).collect();
    let audio = AudioContext::new().ok()?;
    let roll = audio
        .create_buffer(1, LENGTH, (SAMPLES_PER_MS * 1000) as f32)
        .ok()?;
    roll.copy_to_channel(&samples, 0).ok()?;
    Some((audio, roll))
}

/// Safari plays only through a context that was started during a tap, and stops it for a phone call.
pub fn unlock() {
    DRUM.with(|drum| drum.as_ref()?.0.resume().ok());
}

pub fn roll() {
    DRUM.with(|drum| {
        let (audio, roll) = drum.as_ref()?;
        let source = audio.create_buffer_source().ok()?;
        source.set_buffer(Some(roll));
        source.connect_with_audio_node(&audio.destination()).ok()?;
        source.start().ok()
    });
}

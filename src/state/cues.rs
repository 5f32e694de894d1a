//! What each cue sounds and feels like.

use asobiba_play::settings::Language;
use asobiba_play::{Cue, Finish};
use asobiba_rules::tic_tac_toe::Mark;
use gloo_timers::callback::Timeout;

use crate::browser::sound::{self, Tone};
use crate::browser::{drum, speech};

// A pentatonic scale, so that sounds which overlap still agree.
const G4: f32 = 392.0;
const A4: f32 = 440.0;
const C5: f32 = 523.3;
const E5: f32 = 659.3;
const G5: f32 = 784.0;
const A5: f32 = 880.0;
const C6: f32 = 1046.5;

const TAP: &[u32] = &[8];
const REACH: &[u32] = &[60, 80, 60];
const WIN: &[u32] = &[20, 60, 20, 60, 40];

/// Tones, one after another.
#[derive(Default)]
struct Phrase {
    tones: Vec<Tone>,
    length_ms: u32,
}

impl Phrase {
    fn strike(&mut self, pitch: [f32; 2], length_ms: u32, volume: f32, then_wait_ms: u32) {
        self.tones.push(Tone {
            after_ms: self.length_ms,
            length_ms,
            pitch,
            volume,
        });
        self.length_ms += then_wait_ms;
    }

    fn knock(&mut self, hertz: f32, volume: f32, then_wait_ms: u32) {
        self.strike([hertz, hertz / 2.0], 60, volume, then_wait_ms);
    }

    fn chime(&mut self, notes: &[f32], apart_ms: u32) {
        for &hertz in notes {
            self.strike([hertz; 2], 4 * apart_ms, 0.12, apart_ms);
        }
    }

    /// The waits keep step with the animations.
    fn add(&mut self, cue: &Cue) {
        match *cue {
            Cue::Disc { flips } => {
                self.knock(520.0, 0.3, 170);
                for flip in 0..flips.min(6) {
                    self.knock(1100.0 + 70.0 * flip as f32, 0.07, 35);
                }
            }
            Cue::Mark(Mark::O) => self.strike([C5, E5], 140, 0.16, 350),
            Cue::Mark(Mark::X) => self.strike([A4, G4], 140, 0.16, 350),
            Cue::Pegs(reply) => {
                self.knock(420.0, 0.2, 90);
                self.chime(&[E5, G5, A5, C6][..reply.hits.min(4).into()], 80);
                self.chime(&[G4; 4][..reply.blows.min(4).into()], 80);
            }
            Cue::Stamp => self.strike([G4, G5], 90, 0.18, 140),
            Cue::Knock => self.knock(A5, 0.15, 0),
            Cue::Reach => self.chime(&[G5, A5, G5, A5], 70),
            Cue::DrumRoll | Cue::Say { .. } | Cue::SayIn { .. } | Cue::Hush => {}
            Cue::End(Finish::Won) => self.chime(&[C5, E5, G5, C6, G5, C6], 100),
            Cue::End(Finish::Lost) => self.chime(&[C5, A4, G4], 170),
            Cue::End(Finish::Draw | Finish::Over) => self.chime(&[C5, G5], 150),
        }
    }
}

pub fn give(cues: Vec<Cue>) {
    // Starting a sound can take part of a frame, so the move is drawn first.
    let once_drawn = Timeout::new(0, move || {
        let mut phrase = Phrase::default();
        for cue in &cues {
            match cue {
                Cue::DrumRoll => drum::roll().unwrap_or_default(),
                Cue::Hush => speech::hush(),
                Cue::Say { words, in_english } => {
                    speech::hush();
                    let language = speech::language();
                    speech::say(
                        if language == Language::English {
                            in_english
                        } else {
                            words
                        },
                        language.tag(),
                    );
                }
                Cue::SayIn { words, language } => {
                    speech::hush();
                    speech::say(words, language);
                }
                cue => phrase.add(cue),
            }
        }
        if !phrase.tones.is_empty() {
            sound::play(&phrase.tones);
            sound::vibrate(if cues.contains(&Cue::End(Finish::Won)) {
                WIN
            } else if cues.contains(&Cue::Reach) {
                REACH
            } else {
                TAP
            });
        }
    });
    once_drawn.forget();
}

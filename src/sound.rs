//! The sounds, worked out from a few notes each. The desktop and the page each supply the speaker.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    board::{Effect, Moved},
    schedule::Step,
    settings::Settings,
};

/// Samples a second, of one channel.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// The peak of one note at full volume. Two or three may overlap.
const PEAK: f32 = 0.22;
/// Seconds. A note that began at once would click.
const ATTACK: f32 = 0.003;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, sound_moves.in_set(Step::Tell));
}

#[derive(Event, Clone)]
pub(crate) enum Speaker {
    Play(Vec<f32>),
    /// Sound has been turned off, so the device is to be let go.
    Close,
}

/// Times are in seconds. The pitch glides from one frequency to the other.
struct Note {
    start: f32,
    length: f32,
    hertz: [f32; 2],
}

const fn note(start: f32, length: f32, from: f32, to: f32) -> Note {
    Note { start, length, hertz: [from, to] }
}

const OPEN: &[Note] = &[note(0.0, 0.05, 760.0, 560.0)];
const FLAG: &[Note] = &[note(0.0, 0.08, 880.0, 1320.0)];
const CHORD: &[Note] = &[note(0.0, 0.05, 660.0, 620.0), note(0.035, 0.07, 990.0, 930.0)];
const LOSS: &[Note] = &[note(0.0, 0.5, 190.0, 50.0), note(0.0, 0.35, 290.0, 70.0), note(0.02, 0.2, 430.0, 120.0)];
const WIN: &[Note] = &[
    note(0.0, 0.2, 523.0, 523.0),
    note(0.09, 0.2, 659.0, 659.0),
    note(0.18, 0.2, 784.0, 784.0),
    note(0.27, 0.45, 1047.0, 1047.0),
];

fn sound_moves(
    mut moves: MessageReader<Moved>,
    settings: Res<Settings>,
    mut heard: Local<Option<u8>>,
    mut commands: Commands,
) {
    let tune = moves.read().fold(None, |earlier, moved| tune(moved.effect).or(earlier));
    // A change of volume is answered by a sample of it.
    let is_changed = heard.replace(settings.volume).is_some_and(|before| before != settings.volume);
    match (settings.volume, tune.or(is_changed.then_some(CHORD))) {
        (0, _) if is_changed => commands.trigger(Speaker::Close),
        (1.., Some(tune)) => commands.trigger(Speaker::Play(render(tune, settings.volume))),
        _ => {}
    }
}

fn tune(effect: Effect) -> Option<&'static [Note]> {
    match effect {
        Effect::Opened => Some(OPEN),
        Effect::Marked(_) => Some(FLAG),
        Effect::Chorded => Some(CHORD),
        Effect::Lost => Some(LOSS),
        Effect::Won => Some(WIN),
        Effect::Nothing | Effect::Undone | Effect::Replayed => None,
    }
}

fn render(tune: &[Note], volume: u8) -> Vec<f32> {
    let length = tune.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let gain = PEAK * f32::from(volume) / 100.0;
    let sample = |number| gain * tune.iter().map(|note| note.at(number as f32 / SAMPLE_RATE as f32)).sum::<f32>();
    (0..(length * SAMPLE_RATE as f32) as u32).map(sample).collect()
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        let ([from, to], time) = (self.hertz, (time - self.start).clamp(0.0, self.length));
        let share = time / self.length;
        let turns = time * (from + (to - from) * share / 2.0);
        (time / ATTACK).min(1.0) * (1.0 - share).powi(3) * (TAU * turns).sin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_quiet_and_starts_and_ends_in_silence() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        for tune in [OPEN, FLAG, CHORD, LOSS, WIN] {
            let samples = render(tune, 100);
            assert!(samples.len() < SAMPLE_RATE as usize && (0.1..0.7).contains(&peak(&samples)));
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001);
            assert_eq!(peak(&render(tune, 25)), peak(&samples) / 4.0);
        }
    }
}

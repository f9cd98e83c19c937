//! The sounds, each synthesised from a few notes. The desktop and the page each supply the speaker.

use std::f32::consts::TAU;

use bevy::prelude::*;

use crate::{
    app::{AddSetting, AppSystems, Setting, SettingChanged},
    board::{Effect, GameState, Moved, ShownMoves, has_just_ended},
};

/// The number of samples a second. The sound is mono.
pub(crate) const SAMPLE_RATE: u32 = 44_100;
/// The peak amplitude of one note at full volume. It leaves room for two or three notes to overlap.
const PEAK: f32 = 0.22;
/// The time over which a note fades in. A note that began at full volume would click.
const ATTACK_SECONDS: f32 = 0.003;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<Volume>()
        .add_observer(preview_volume)
        .add_systems(OnEnter(GameState::Won), (|| Some(WIN)).pipe(play_tune).run_if(has_just_ended))
        .add_systems(OnEnter(GameState::Lost), (|| Some(LOSS)).pipe(play_tune).run_if(has_just_ended))
        .add_systems(Update, tune_of_moves.pipe(play_tune).in_set(AppSystems::Announce));
}

/// The volume in percent. At 0, sound is off.
#[derive(Resource, Clone, Copy, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub(crate) struct Volume(pub u8);

impl Setting for Volume {
    const KEY: &'static str = "volume";

    fn is_valid(&self) -> bool {
        self.0 <= 100
    }
}

/// A request to the platform's speaker.
#[derive(Event, Clone)]
pub(crate) enum Speaker {
    Play(Vec<f32>),
    /// Sound has been turned off, so the platform should release the device.
    Close,
}

/// A sine tone whose pitch glides from the first frequency to the second. Its start and length are in seconds.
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

/// Returns the tune of the latest move that has one.
fn tune_of_moves(mut moves: ShownMoves) -> Option<&'static [Note]> {
    let tune = |moved: &Moved| match moved.effect {
        Effect::Opened => Some(OPEN),
        Effect::Marked(_) => Some(FLAG),
        Effect::Chorded => Some(CHORD),
        Effect::Nothing | Effect::Undone | Effect::EndedGame | Effect::PlayedBack | Effect::Edited => None,
    };
    moves.read().filter_map(tune).last()
}

fn play_tune(In(tune): In<Option<&'static [Note]>>, volume: Res<Volume>, mut commands: Commands) {
    if let Some(tune) = tune.filter(|_| volume.0 > 0) {
        commands.trigger(Speaker::Play(synthesise(tune, volume.0)));
    }
}

/// Lets the player hear the volume that they have just chosen.
fn preview_volume(_: On<SettingChanged<Volume>>, volume: Res<Volume>, mut commands: Commands) {
    commands.trigger(if volume.0 == 0 { Speaker::Close } else { Speaker::Play(synthesise(CHORD, volume.0)) });
}

fn synthesise(tune: &[Note], volume: u8) -> Vec<f32> {
    let length = tune.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let gain = PEAK * f32::from(volume) / 100.0;
    let sample =
        |number| gain * tune.iter().map(|note| note.amplitude_at(number as f32 / SAMPLE_RATE as f32)).sum::<f32>();
    (0..(length * SAMPLE_RATE as f32) as u32).map(sample).collect()
}

impl Note {
    /// Returns the note's amplitude at `time` seconds into the tune.
    fn amplitude_at(&self, time: f32) -> f32 {
        let ([from, to], time) = (self.hertz, (time - self.start).clamp(0.0, self.length));
        let progress = time / self.length;
        let cycles = time * (from + (to - from) * progress / 2.0);
        (time / ATTACK_SECONDS).min(1.0) * (1.0 - progress).powi(3) * (TAU * cycles).sin()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_short_quiet_and_starts_and_ends_in_silence() {
        let peak = |samples: &[f32]| samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
        for tune in [OPEN, FLAG, CHORD, LOSS, WIN] {
            let samples = synthesise(tune, 100);
            assert!(samples.len() < SAMPLE_RATE as usize && (0.1..0.7).contains(&peak(&samples)));
            assert!(peak(&[samples[0], samples[samples.len() - 1]]) < 0.001);
            assert_eq!(peak(&synthesise(tune, 25)), peak(&samples) / 4.0);
        }
    }
}

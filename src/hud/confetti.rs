//! Confetti for a new record. It flies only within the header, so it never hides a cell.

use bevy::prelude::*;
use minefield::Millis;

use crate::{
    app::{Alarm, AppSystems, Clock, FRAME},
    board::GameState,
    layout::Geometry,
};

const DEPTH: f32 = 4.0;
const PIECES: u16 = 56;
const LENGTH: Millis = 1400;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(throw_confetti).add_systems(Update, move_confetti.in_set(AppSystems::Draw));
}

#[derive(Event)]
pub(crate) struct ThrowConfetti;

#[derive(Component)]
#[require(Name::new("Confetto"))]
struct Confetto {
    thrown_at: Millis,
    /// How far it flies from the face, in half widths and half heights of the header.
    flight: Vec2,
}

fn throw_confetti(_: On<ThrowConfetti>, clock: Res<Clock>, mut commands: Commands) {
    for piece in (0..PIECES).map(f32::from) {
        // Steps of the golden angle spread the pieces and their hues evenly.
        let angle = 2.399_963 * piece;
        commands.spawn((
            Confetto { thrown_at: clock.now(), flight: Vec2::from_angle(angle) * (piece / f32::from(PIECES)).sqrt() },
            Sprite::from_color(Color::hsl(83.0 * piece % 360.0, 0.9, 0.6), Vec2::ZERO),
            DespawnOnExit(GameState::Won),
        ));
    }
}

fn move_confetti(
    confetti: Query<(Entity, &Confetto, &mut Sprite, &mut Transform)>,
    (geometry, clock): (Res<Geometry>, Res<Clock>),
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let (header, zoom) = (geometry.header.as_rect(), geometry.frame_zoom as f32);
    for (entity, confetto, mut sprite, mut transform) in confetti {
        let progress = (clock.now() - confetto.thrown_at) as f32 / LENGTH as f32;
        if progress >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        let spread = header.half_size().min(Vec2::new(120.0, 17.0) * zoom) * (1.0 - (1.0 - progress).powi(4));
        let at = header.center() + confetto.flight * spread + Vec2::Y * 6.0 * zoom * progress * progress;
        sprite.custom_size = Some(Vec2::new(4.0, 2.0) * zoom);
        sprite.color.set_alpha((3.0 * (1.0 - progress)).min(1.0));
        let turn = Quat::from_rotation_z(9.0 * progress * confetto.flight.x + 5.0 * confetto.flight.y);
        *transform = Transform::from_xyz(at.x, -at.y, DEPTH).with_rotation(turn);
        alarm.wake_at(clock.now() + FRAME);
    }
}

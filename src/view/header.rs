//! The two displays and the face.

use bevy::prelude::*;

use super::{
    geometry::{DIGIT, Geometry},
    readings::Readings,
    redrawn::Redrawn,
    sheet::Sheet,
};
use crate::{
    board::{GameState, Session},
    schedule::Step,
    theme::{Face, Sign},
};

const DEPTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FacePressed>().add_systems(Update, (draw_displays, draw_face).in_set(Step::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct FacePressed(pub bool);

/// Where it is, and its number.
type Display = (IRect, i64);

fn draw_displays(
    geometry: Res<Geometry>,
    readings: Res<Readings>,
    mut sheet: Sheet,
    mut displays: Redrawn<([Display; 2], i32)>,
) {
    let shown = [(geometry.counter, readings.counter), (geometry.clock, readings.seconds)];
    displays.show(Some((shown, geometry.frame_zoom)), |&(shown, zoom), root| {
        root.insert((Transform::default(), Visibility::default()));
        let digit = DIGIT * zoom;
        for (area, number) in shown {
            if !sheet.look.is_classic() {
                root.with_child(sheet.sprite(Sign::Display, area.inflate(2 * zoom), DEPTH - 0.5));
            }
            let width = (area.width() / digit.x) as usize;
            for (place, sign) in (0..).zip(format!("{number:0width$}").chars()) {
                let corner = area.min + IVec2::X * place * digit.x;
                root.with_child(sheet.sprite(Sign::Digit(sign), IRect::from_corners(corner, corner + digit), DEPTH));
            }
        }
    });
}

fn draw_face(
    geometry: Res<Geometry>,
    state: Res<State<GameState>>,
    session: Res<Session>,
    pressed: Res<FacePressed>,
    mut sheet: Sheet,
    mut button: Redrawn<(Face, IRect)>,
) {
    let face = match state.get() {
        _ if pressed.0 => Face::Pressed,
        GameState::Won => Face::Sunglasses,
        GameState::Lost => Face::Dead,
        _ if session.game.is_aiming() => Face::Gasp,
        _ => Face::Smile,
    };
    button.show(Some((face, geometry.face)), |&(face, area), root| {
        root.insert(sheet.sprite(Sign::Face(face), area, DEPTH));
    });
}

//! The two displays and the face.

use bevy::prelude::*;

use super::{
    geometry::{DIGIT, Geometry, centred_on},
    readings::Readings,
    redrawn::Redrawn,
    sheet::{Face, Sheet},
};
use crate::{
    board::{GameState, Session},
    schedule::Step,
};

const DEPTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FacePressed>().add_systems(Update, (draw_displays, draw_face).in_set(Step::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct FacePressed(pub bool);

fn draw_displays(
    geometry: Res<Geometry>,
    readings: Res<Readings>,
    sheet: Res<Sheet>,
    mut displays: Redrawn<(Geometry, Readings)>,
) {
    displays.show(Some((*geometry, *readings)), |(geometry, readings), root| {
        root.insert((Transform::default(), Visibility::default()));
        let digit = DIGIT * geometry.frame_zoom;
        for (area, number) in [(geometry.counter, readings.counter), (geometry.clock, readings.seconds)] {
            let width = (area.width() / digit.x) as usize;
            for (place, sign) in (0..).zip(format!("{number:0width$}").chars()) {
                let corner = area.min + IVec2::X * place * digit.x;
                root.with_child(bitmap(sheet.digit(sign), IRect::from_corners(corner, corner + digit)));
            }
        }
    });
}

fn draw_face(
    geometry: Res<Geometry>,
    state: Res<State<GameState>>,
    session: Res<Session>,
    pressed: Res<FacePressed>,
    sheet: Res<Sheet>,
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
        root.insert(bitmap(sheet.face(face), area));
    });
}

fn bitmap(image: Handle<Image>, area: IRect) -> impl Bundle {
    (Sprite { image, custom_size: Some(area.size().as_vec2()), ..default() }, centred_on(area, DEPTH))
}

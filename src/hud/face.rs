//! The face, which shows the `GameState` and starts a new game.

use bevy::prelude::*;

use crate::{
    app::AppSystems,
    board::{Board, GameState, Shown},
    drawing::{Redrawn, Textures},
    layout::Geometry,
    theme::{Face, SpriteId},
};

const DEPTH: f32 = 3.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FacePressed>().add_systems(Update, draw_face.in_set(AppSystems::Draw));
}

#[derive(Resource, Default)]
pub(crate) struct FacePressed(pub bool);

fn draw_face(
    geometry: Res<Geometry>,
    state: Res<State<GameState>>,
    board: Shown<&Board>,
    pressed: Res<FacePressed>,
    mut textures: Textures,
    mut button: Redrawn<(Face, IRect)>,
) {
    let face = match state.get() {
        _ if pressed.0 => Face::Pressed,
        GameState::Won => Face::Sunglasses,
        GameState::Lost => Face::Dead,
        GameState::Ready | GameState::Playing if board.is_aiming() => Face::Gasp,
        GameState::Ready | GameState::Playing => Face::Smile,
    };
    button.show(Some((face, geometry.face)), |&(face, area), root| {
        root.insert(textures.sprite(SpriteId::Face(face), area, DEPTH));
    });
}

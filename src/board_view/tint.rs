//! A light tint over the whole board, after a win or a loss and during a pause.

use bevy::prelude::*;

use crate::{
    app::{AppSystems, Dismiss},
    board::{Board, GameState, Shown, has_just_ended},
    drawing::{Redrawn, centred_on},
    layout::Geometry,
    theme::Look,
};

const DEPTH: f32 = 0.4;
const WON: Color = Color::srgb(0.1, 0.75, 0.3);
const LOST: Color = Color::srgb(0.8, 0.05, 0.05);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(GameState::Won), spawn_tint(WON, GameState::Won).run_if(has_just_ended))
        .add_systems(OnEnter(GameState::Lost), spawn_tint(LOST, GameState::Lost).run_if(has_just_ended))
        .add_observer(remove_tint::<BoardUsed>)
        .add_observer(remove_tint::<Dismiss>)
        .add_systems(Update, (place_tint, dim_paused_board).in_set(AppSystems::Draw));
}

/// The player has clicked or touched the board, or used one of its keys.
#[derive(Event)]
pub(crate) struct BoardUsed;

#[derive(Component)]
#[require(Name::new("Tint"))]
struct EndTint;

fn spawn_tint(colour: Color, state: GameState) -> impl Fn(Res<Look>, Commands) {
    move |look, mut commands| {
        // Bevy blends in linear light, where the same opacity shows far more on a dark board.
        let opacity = if look.palette.frame.luminance() < 0.1 { 0.025 } else { 0.06 };
        commands.spawn((EndTint, Sprite::from_color(colour.with_alpha(opacity), Vec2::ZERO), DespawnOnExit(state)));
    }
}

fn remove_tint<E: Event>(_: On<E>, tint: Single<Entity, With<EndTint>>, mut commands: Commands) {
    commands.entity(*tint).despawn();
}

fn place_tint(tint: Single<(&mut Sprite, &mut Transform), With<EndTint>>, geometry: Res<Geometry>) {
    let ((mut sprite, mut transform), area) = (tint.into_inner(), geometry.viewport.intersect(geometry.board));
    (sprite.custom_size, *transform) = (Some(area.size().as_vec2()), centred_on(area, DEPTH));
}

/// The classic board keeps its exact bitmaps.
fn dim_paused_board(board: Shown<&Board>, geometry: Res<Geometry>, look: Res<Look>, mut drawn: Redrawn<IRect>) {
    drawn.show((board.is_paused() && !look.is_classic()).then_some(geometry.viewport), |&area, root| {
        root.insert((
            Sprite::from_color(look.palette.frame.with_alpha(0.6), area.size().as_vec2()),
            centred_on(area, DEPTH),
        ));
    });
}

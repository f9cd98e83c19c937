//! On a huge board a proof may lie far from the move that it is about. This button goes to and fro between the two.

use bevy::prelude::*;
use minefield::Cell;

use super::topic::{Coach, Topic};
use crate::{
    app::{Action, Msg},
    board::Session,
    board_view::Highlights,
    layout::{Geometry, Panning},
    ui::{CardButton, Key},
};

pub(crate) fn show_proof_button(coach: &Coach, geometry: &Geometry) -> Option<CardButton> {
    let may_be_far = matches!(coach.topic, Topic::Verdict(_)) && geometry.is_vast();
    may_be_far.then(|| CardButton::new(Msg::ButtonShow, Action::run(show_proof_or_move)).key(Key::Printed('g')))
}

fn show_proof_or_move(
    highlights: Res<Highlights>,
    session: Res<Session>,
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    // A replay stops before the guess, which is highlighted first.
    let played = if session.is_players() { session.last_played() } else { highlights.first_cell() };
    let is_in_view = |&cell: &Cell| !geometry.is_overview() && geometry.viewport.contains(geometry.cell(cell).center());
    if let Some(cell) = highlights.proof_cell().filter(|cell| !is_in_view(cell)).or(played) {
        panning.centre_on(cell, &geometry);
    }
}

//! On a board that pans, a proof may lie far from the move that it is about. This button goes between the two.

use bevy::prelude::*;

use super::topic::{Coach, Topic};
use crate::{
    app::{Action, Msg},
    board::Session,
    board_view::Highlights,
    layout::{Geometry, Panning},
    ui::{CardPart, Key, PushButton},
};

pub(crate) fn show_proof_button(coach: &Coach, geometry: &Geometry) -> Option<CardPart> {
    let button = PushButton::new(Msg::ButtonShow, Action::run(show_proof_or_move)).key(Key::Printed('g'));
    (matches!(coach.topic, Topic::Verdict(_)) && geometry.hides_cells()).then(|| CardPart::Buttons(vec![button]))
}

fn show_proof_or_move(
    highlights: Res<Highlights>,
    session: Res<Session>,
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    // A replay stops before the guess, which is highlighted first.
    let played = if session.is_players() { session.last_played() } else { highlights.first_cell() };
    if let Some(cell) = highlights.proof_cell().filter(|&cell| !geometry.shows(cell)).or(played) {
        panning.centre_on(cell, &geometry);
    }
}

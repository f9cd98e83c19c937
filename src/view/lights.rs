//! Marks that the coach puts on cells.

use bevy::prelude::*;
use minefield::Cell;

use super::{arranging::arrange_game, geometry::Geometry, panning::Panning, redrawn::Redrawn, sheet::Sheet};
use crate::{
    actions::Action,
    board::Session,
    schedule::Step,
    theme::{Light, Sign},
};

const DEPTH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lights>().add_observer(show_proof).add_systems(
        Update,
        (bring_into_view.in_set(Step::Measure).before(arrange_game), draw_lights.in_set(Step::Draw)),
    );
}

#[derive(Resource, Clone, Default, PartialEq)]
pub(crate) struct Lights(Vec<(Light, Cell)>);

impl Lights {
    pub(crate) fn add(&mut self, light: Light, cells: &[Cell]) {
        self.0.extend(cells.iter().map(|&cell| (light, cell)));
    }

    pub(crate) fn cells(&self, wanted: Light) -> impl Iterator<Item = Cell> {
        self.0.iter().filter(move |(light, _)| *light == wanted).map(|&(_, cell)| cell)
    }

    /// Where the first lit cell is, in physical pixels.
    pub(crate) fn focus(&self, geometry: &Geometry) -> Option<IRect> {
        self.0.first().map(|&(_, cell)| geometry.cell(cell))
    }
}

fn bring_into_view(lights: Res<Lights>, session: Res<Session>, geometry: Res<Geometry>, mut panning: ResMut<Panning>) {
    // On a huge board the proof may lie far from the explosion, which the player wants to see first.
    let stays = session.result.is_some() && geometry.is_vast();
    if let Some(&(_, cell)) =
        lights.0.first().filter(|&&(_, cell)| lights.is_changed() && !stays && !is_plain_to_see(cell, &geometry))
    {
        panning.centre_on(cell, &geometry);
    }
}

/// Goes to and fro between a proof and the move that it is about.
fn show_proof(
    action: On<Action>,
    lights: Res<Lights>,
    session: Res<Session>,
    geometry: Res<Geometry>,
    mut panning: ResMut<Panning>,
) {
    if *action != Action::ShowProof {
        return;
    }
    let proof = lights.0.iter().find(|&&(light, _)| light != Light::Guess).or(lights.0.last()).map(|&(_, cell)| cell);
    // A replay stops before the guess, which is lit first.
    let played =
        if session.watched.is_some() { lights.0.first().map(|&(_, cell)| cell) } else { session.last_played() };
    let is_in_view = |&cell: &Cell| !geometry.is_dotted() && geometry.viewport.contains(geometry.cell(cell).center());
    proof.filter(|cell| !is_in_view(cell)).or(played).into_iter().for_each(|cell| panning.centre_on(cell, &geometry));
}

fn is_plain_to_see(cell: Cell, geometry: &Geometry) -> bool {
    let around = geometry.cell(cell).inflate(2 * geometry.cell as i32);
    let is_under_minimap = geometry.minimap.is_some_and(|map| !map.intersect(around).is_empty());
    !geometry.is_dotted() && !is_under_minimap && geometry.viewport.union(around) == geometry.viewport
}

fn draw_lights(
    lights: Res<Lights>,
    geometry: Res<Geometry>,
    mut sheet: Sheet,
    mut drawn: Redrawn<Vec<(Light, IRect)>>,
) {
    let areas = lights.0.iter().map(|&(light, cell)| (light, geometry.cell(cell)));
    let in_view = areas.filter(|(_, area)| !geometry.is_dotted() && !area.intersect(geometry.viewport).is_empty());
    drawn.show(Some(in_view.collect()), |lights, root| {
        root.insert((Transform::default(), Visibility::default()));
        for &(light, area) in lights {
            root.with_child(sheet.sprite(Sign::Light(light), area, DEPTH));
        }
    });
}

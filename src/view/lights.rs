//! Marks that the coach puts on cells.

use bevy::prelude::*;
use minefield::Cell;

use super::{arranging::arrange_game, geometry::Geometry, panning::Panning, redrawn::Redrawn, sheet::Sheet};
use crate::{
    schedule::Step,
    theme::{Light, Sign},
};

const DEPTH: f32 = 0.5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lights>().add_systems(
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

fn bring_into_view(lights: Res<Lights>, geometry: Res<Geometry>, mut panning: ResMut<Panning>) {
    let viewport = geometry.viewport;
    let Some(cell) = lights.focus(&geometry).filter(|_| lights.is_changed()) else { return };
    let around = cell.inflate(2 * cell.width());
    if geometry.is_dotted() {
        panning.pan((viewport.center() - cell.center()).as_vec2());
        panning.zoom_to_usual(viewport.center().as_vec2());
    } else if viewport.union(around) != viewport || geometry.is_on_minimap(around.max.min(viewport.max - cell.width()))
    {
        panning.pan((viewport.center() - cell.center()).as_vec2());
    }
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

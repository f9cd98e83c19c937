//! A tiling that goes on for ever, with what is worked out once for it.

use std::{ops::Range, sync::OnceLock};

use super::{Frame, Piece, Spot};
use crate::{
    Shape,
    board::neighbourhood::{Corner, PlaneCell, Tiling},
};

pub(super) struct Plane {
    pub(super) tiling: &'static Tiling,
    /// The board units in one of the tiling's own, across and down.
    pub(super) unit: Spot,
    pub(super) pieces: Vec<Piece>,
    /// How far the copies that its numbers count reach beyond each corner of a board that wraps.
    pub(super) rim: Frame,
    /// The rectangle around the patch at the origin.
    patch_bounds: [Corner; 2],
    /// The tiles that may reach into the rectangle from the origin to [`Tiling::repeat`], each with its edges.
    candidates: Vec<(PlaneCell, Vec<[Corner; 2]>)>,
}

impl Plane {
    pub(super) fn of(shape: Shape) -> &'static Self {
        static PLANES: [OnceLock<Plane>; Shape::COUNT] = [const { OnceLock::new() }; Shape::COUNT];
        PLANES[shape as usize].get_or_init(|| Self::new(shape))
    }

    fn new(shape: Shape) -> Self {
        let tiling = shape.tiling();
        let repeat = tiling.repeat.map(f64::from);
        let across = (tiling.polygons.len() as f64 / (repeat[0] * repeat[1] * tiling.stretch)).sqrt();
        let mut plane = Self {
            tiling,
            unit: Spot::new(across, across * tiling.stretch),
            pieces: Vec::new(),
            rim: Frame { min: Spot::default(), max: Spot::default() },
            patch_bounds: bounds_of(tiling.patch_tiles().flat_map(|tile| tiling.corners(tile))),
            candidates: Vec::new(),
        };
        let piece = |tile| Piece::of(&Vec::from_iter(tiling.corners(tile).map(|corner| plane.scaled(corner))));
        plane.pieces = tiling.patch_tiles().map(piece).collect();
        let counted = tiling.patch_tiles().flat_map(|tile| shape.tiles_around(tile));
        let counted = bounds_of(counted.flat_map(|tile| tiling.corners(tile)));
        let [min, max] = [0, 1].map(|end| plane.scaled(counted[end]) - plane.scaled(plane.patch_bounds[end]));
        plane.rim = Frame { min, max };

        let reaches_in = |tile: &PlaneCell| {
            let [min, max] = bounds_of(tiling.corners(*tile));
            (0..2).all(|axis| max[axis] >= 0 && min[axis] <= tiling.repeat[axis])
        };
        let [columns, rows] = plane.lines_around([[0.0; 2], repeat]);
        let tiles = rows.flat_map(|row| columns.clone().map(move |column| PlaneCell { column, row }));
        plane.candidates = tiles.filter(reaches_in).map(|tile| (tile, tiling.edges(tile).collect())).collect();
        plane
    }

    pub(super) fn scaled(&self, [x, y]: Corner) -> Spot {
        Spot::new(f64::from(x) * self.unit.x, f64::from(y) * self.unit.y)
    }

    /// The rectangle around so many columns and rows. Only the first and the last patch of them can touch it.
    pub(super) fn bounds(&self, [columns, rows]: [i32; 2]) -> [Corner; 2] {
        let first = self.tiling.patch_tiles().filter(|tile| tile.column < columns && tile.row < rows);
        let last = first.clone().map(|tile| PlaneCell { column: columns - 1 - tile.column, row: rows - 1 - tile.row });
        bounds_of(first.chain(last).flat_map(|tile| self.tiling.corners(tile)))
    }

    /// The columns and the rows of the patches that may reach into a rectangle, which is in the tiling's own units.
    pub(super) fn lines_around(&self, [min, max]: [[f64; 2]; 2]) -> [Range<i32>; 2] {
        [0, 1].map(|axis| {
            let patches = |to: f64, from: Corner| (to - f64::from(from[axis])) / f64::from(self.tiling.repeat[axis]);
            let first = patches(min[axis], self.patch_bounds[1]).ceil() as i32;
            let last = patches(max[axis], self.patch_bounds[0]).floor() as i32;
            let period = self.tiling.period()[axis];
            first * period..(last + 1) * period
        })
    }

    /// The tile at a place in the tiling's own units.
    pub(super) fn tile_at(&self, place: [f64; 2]) -> PlaneCell {
        let repeat = self.tiling.repeat.map(f64::from);
        let patch = [0, 1].map(|axis| place[axis].div_euclid(repeat[axis]));
        let within = [0, 1].map(|axis| place[axis] - patch[axis] * repeat[axis]);
        let holds_it = |edges: &[[Corner; 2]]| edges.iter().filter(|&&edge| passes_right_of(edge, within)).count() == 1;
        let (tile, _) = self.candidates.iter().find(|(_, edges)| holds_it(edges)).expect("a tiling has no gaps");
        let [columns, rows] = self.tiling.period();
        PlaneCell { column: tile.column + patch[0] as i32 * columns, row: tile.row + patch[1] as i32 * rows }
    }
}

/// Both polygons beside an edge work this out alike, so rounding leaves no place to both of them or to neither.
fn passes_right_of([one, other]: [Corner; 2], [x, y]: [f64; 2]) -> bool {
    let [[top_x, top], [bottom_x, bottom]] =
        if one[1] < other[1] { [one, other] } else { [other, one] }.map(|corner| corner.map(f64::from));
    (top..bottom).contains(&y) && x < top_x + (y - top) * (bottom_x - top_x) / (bottom - top)
}

fn bounds_of(corners: impl Iterator<Item = Corner>) -> [Corner; 2] {
    corners.fold([[i32::MAX; 2], [i32::MIN; 2]], |[[left, top], [right, bottom]], [x, y]| {
        [[left.min(x), top.min(y)], [right.max(x), bottom.max(y)]]
    })
}

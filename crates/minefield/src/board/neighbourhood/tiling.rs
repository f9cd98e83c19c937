//! The form of a tiling's data, and the neighbours that follow from it.

use super::stencil::{Offset, Patch, Stencil};

/// A corner of a polygon, as `[x, y]` in a tiling's own units. They are whole, so corners that meet are equal.
pub(crate) type Corner = [i32; 2];

/// Neighbours are sought this many columns and rows away.
const MAX_REACH: i8 = 4;

/// A patch of convex polygons that repeats on a rectangular lattice. Polygons meet along whole edges.
pub(crate) struct Tiling {
    /// The columns of the patch.
    pub(crate) columns: u16,
    /// How far the next patch lies to the right, and how far the next lies below.
    pub(crate) repeat: Corner,
    /// How many times as long a unit is downwards as it is across.
    pub(crate) stretch: f64,
    /// The polygons, row by row. Each has its corners in clockwise order, where `y` grows downwards.
    pub(crate) polygons: &'static [&'static [Corner]],
}

/// A column and a row of a tiling that goes on for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PlaneCell {
    pub(crate) column: i32,
    pub(crate) row: i32,
}

impl Tiling {
    /// The columns and the rows of the patch.
    pub(crate) fn period(&self) -> [i32; 2] {
        [self.columns.into(), self.polygons.len() as i32 / i32::from(self.columns)]
    }

    /// The tiles of the patch at the origin, row by row.
    pub(crate) fn patch_tiles(&self) -> impl Iterator<Item = PlaneCell> + Clone {
        let [columns, rows] = self.period();
        (0..rows).flat_map(move |row| (0..columns).map(move |column| PlaneCell { column, row }))
    }

    /// The index of a tile's polygon in the patch.
    pub(crate) fn place(&self, tile: PlaneCell) -> usize {
        let [columns, rows] = self.period();
        (tile.row.rem_euclid(rows) * columns + tile.column.rem_euclid(columns)) as usize
    }

    /// How far a tile lies from its polygon in the patch at the origin.
    pub(crate) fn shift(&self, tile: PlaneCell) -> Corner {
        let [columns, rows] = self.period();
        [tile.column.div_euclid(columns) * self.repeat[0], tile.row.div_euclid(rows) * self.repeat[1]]
    }

    pub(crate) fn corners(&self, tile: PlaneCell) -> impl Iterator<Item = Corner> + Clone + use<> {
        let [right, down] = self.shift(tile);
        self.polygons[self.place(tile)].iter().map(move |&[x, y]| [x + right, y + down])
    }

    /// Each corner of a tile with the next one, clockwise.
    pub(crate) fn edges(&self, tile: PlaneCell) -> impl Iterator<Item = [Corner; 2]> + use<> {
        let corners = self.corners(tile);
        corners.clone().zip(corners.cycle().skip(1)).map(<[Corner; 2]>::from)
    }

    /// Finds the neighbours of each polygon, which are those that share a corner with it.
    pub(super) fn derive_patch(&self) -> Patch {
        let stencil = |own: PlaneCell| {
            let lines = || -MAX_REACH..=MAX_REACH;
            let offsets = lines().flat_map(|down| lines().map(move |right| Offset { right, down }));
            Stencil::of(offsets.filter(|&Offset { right, down }| {
                let other = PlaneCell { column: own.column + i32::from(right), row: own.row + i32::from(down) };
                other != own && self.corners(other).any(|corner| self.corners(own).any(|shared| shared == corner))
            }))
        };
        Patch::new(self.columns, Vec::from_iter(self.patch_tiles().map(stencil)).leak())
    }
}

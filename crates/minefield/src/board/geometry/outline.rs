//! The lines around a group of tiles.

use std::collections::{BTreeMap, BTreeSet};

use crate::board::neighbourhood::{Corner, PlaneCell, Tiling};

type Edge = [Corner; 2];

/// Follows the edges that have the group on only one side, until each line closes.
pub(super) fn around(tiling: &Tiling, tiles: impl Iterator<Item = PlaneCell>) -> Vec<Vec<Corner>> {
    let mut next_in_tile = BTreeMap::<Edge, Edge>::new();
    for tile in tiles {
        next_in_tile.extend(tiling.edges(tile).zip(tiling.edges(tile).skip(1).chain(tiling.edges(tile))));
    }
    let from_other_side = |[from, to]: Edge| next_in_tile.get(&[to, from]).copied();
    let mut outer: BTreeSet<Edge> =
        next_in_tile.keys().copied().filter(|&edge| from_other_side(edge).is_none()).collect();

    let mut lines = Vec::new();
    while let Some(mut edge) = outer.first().copied() {
        let mut line = Vec::new();
        while outer.remove(&edge) {
            line.push(edge[0]);
            edge = next_in_tile[&edge];
            // The line turns about the corner, from tile to tile, until it comes out of the group.
            while let Some(beyond) = from_other_side(edge) {
                edge = beyond;
            }
        }
        lines.push(line);
    }
    lines
}

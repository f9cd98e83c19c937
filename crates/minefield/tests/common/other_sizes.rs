//! Sizes in every neighbourhood but plain squares. Several test programs share this file.

use minefield::{Neighbourhood, Size};

/// The size in each shape, flat and wrapped. Where it cannot wrap, the nearest that can takes its place.
pub fn other_sizes(columns: u16, rows: u16, mines: u32) -> impl Iterator<Item = Size> {
    let others = Neighbourhood::all().filter(|&neighbourhood| neighbourhood != Neighbourhood::PLAIN);
    others.map(move |neighbourhood| nearest_size(neighbourhood, columns, rows, mines))
}

/// The mines fill the same share of it as of a board with the sides that were asked for.
pub fn nearest_size(neighbourhood: Neighbourhood, columns: u16, rows: u16, mines: u32) -> Size {
    let [wide, high] = neighbourhood.nearest_sides(columns, rows).map(u32::from);
    let mines = mines * wide * high / u32::from(columns * rows);
    Size::new(wide, high, mines).unwrap().with_neighbourhood(neighbourhood).unwrap()
}

//! Sizes in every neighbourhood but plain squares. Several test programs share this file.

use minefield::{Neighbourhood, Shape, Size};

/// The size in each shape, flat and wrapped. Every shape can wrap where both sides are even and at least 6.
pub fn other_sizes(columns: u32, rows: u32, mines: u32) -> impl Iterator<Item = Size> {
    let all = Shape::ALL.iter().flat_map(|&shape| [false, true].map(|wraps| Neighbourhood { shape, wraps }));
    let plain = Size::new(columns, rows, mines).unwrap();
    all.map(move |neighbourhood| plain.with_neighbourhood(neighbourhood).unwrap()).filter(|size| !size.is_plain())
}

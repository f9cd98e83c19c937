//! The polygons of every shape: that they cover the plane, and that neighbours, hit tests and outlines agree with them.

use std::collections::BTreeSet;

use minefield::{
    Cell, Level, Neighbourhood, Point, Shape, Size,
    geometry::{Direction, Frame, Placement, Spot},
};

use crate::other_sizes::{nearest_size, other_sizes};

const TOLERANCE: f64 = 1e-9;

fn corners(shape: Shape, placement: Placement) -> Vec<Spot> {
    shape.pieces()[placement.piece].corners.iter().map(|&corner| placement.middle + corner).collect()
}

fn edges(corners: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// It is negative if the corners go anticlockwise.
fn area(corners: &[Spot]) -> f64 {
    edges(corners).map(|(from, to)| from.cross(to)).sum::<f64>() / 2.0
}

/// How far a spot lies inside a convex polygon.
fn depth(corners: &[Spot], spot: Spot) -> f64 {
    edges(corners).map(|(from, to)| (to - from).cross(spot - from) / (to - from).length()).fold(f64::MAX, f64::min)
}

/// Spots that are spread evenly over a frame, and line up with no tiling.
fn spots_in(Frame { min, max }: Frame) -> impl Iterator<Item = Spot> {
    let along = |count: u32, step: f64| (f64::from(count) * step).fract();
    (1..3000).map(move |count| {
        min + Spot::new(along(count, 0.754_877_666) * (max - min).x, along(count, 0.569_840_291) * (max - min).y)
    })
}

fn wider(Frame { min, max }: Frame, by: f64) -> Frame {
    Frame { min: min - Spot::new(by, by), max: max + Spot::new(by, by) }
}

#[test]
fn each_tiling_covers_the_plane_without_overlap() {
    for &shape in Shape::ALL {
        let covered: f64 = shape.pieces().iter().map(|piece| area(&piece.corners)).sum();
        assert!((covered - shape.repeat().x * shape.repeat().y).abs() < TOLERANCE, "{shape:?}");

        let mosaic = nearest_size(Neighbourhood { shape, wraps: true }, 8, 8, 0).mosaic();
        let polygons = Vec::from_iter(mosaic.placements_in(mosaic.frame()).map(|one| corners(shape, one)));
        for spot in spots_in(mosaic.frame()) {
            assert_eq!(polygons.iter().filter(|polygon| depth(polygon, spot) > 0.0).count(), 1, "{shape:?}, {spot:?}");
        }
    }
}

#[test]
fn a_number_counts_the_polygons_that_share_a_corner_with_its_own_and_they_count_it() {
    for size in other_sizes(9, 9, 0).filter(|size| size.neighbourhood().shape.counts_touching_cells()) {
        let (mosaic, shape) = (size.mosaic(), size.neighbourhood().shape);
        let all =
            Vec::from_iter(mosaic.placements_in(wider(mosaic.frame(), 1.0)).map(|one| (one, corners(shape, one))));
        for cell in size.cells() {
            let is_own = |&corner: &Spot| mosaic.polygon(cell).any(|own| (own - corner).length() < TOLERANCE);
            let touching = all.iter().filter(|(one, corners)| one.cell != cell && corners.iter().any(is_own));
            assert!(touching.clone().map(|&(one, _)| one).eq(mosaic.around(mosaic.placement(cell))), "{size}");
            assert!(touching.map(|(one, _)| one.cell).eq(size.neighbours(cell)), "{cell:?} on {size}");
            assert!(size.neighbours(cell).all(|near| size.neighbours(near).any(|back| back == cell)), "{size}");
        }
    }
}

#[test]
fn each_shape_has_the_numbers_of_neighbours_that_it_is_known_for() {
    let counts = |&shape: &Shape| {
        let size = Level::Beginner.size(Neighbourhood { shape, wraps: true });
        Vec::from_iter(BTreeSet::from_iter(size.cells().map(|cell| size.neighbours(cell).count())))
    };
    let expected: [&[usize]; 10] = [&[8], &[6], &[12], &[7], &[4, 8], &[9, 12], &[9], &[8], &[8], &[8]];
    assert_eq!(Vec::from_iter(Shape::ALL.iter().map(counts)), expected);
}

#[test]
fn no_level_has_two_cells_that_no_number_tells_apart() {
    for size in Neighbourhood::all().flat_map(|one| Level::ALL.map(|level| level.size(one))) {
        let around = |cell, other| BTreeSet::from_iter(size.neighbours(cell).filter(|&near| near != other));
        for cell in size.cells() {
            let mut others = size.neighbours(cell).flat_map(|near| size.block(near)).filter(|&other| other != cell);
            assert_eq!(others.find(|&other| around(cell, other) == around(other, cell)), None, "{cell:?} on {size}");
        }
    }
}

#[test]
fn the_hit_test_is_exact_to_the_polygon_and_a_logged_point_keeps_its_cell() {
    for size in other_sizes(5, 4, 0).chain(other_sizes(1, 1, 0)).chain([Size::BEGINNER]) {
        let (mosaic, frame) = (size.mosaic(), wider(size.mosaic().frame(), 1.0));
        let all =
            Vec::from_iter(mosaic.placements_in(frame).map(|one| (one, corners(size.neighbourhood().shape, one))));
        // The spots just inside the corners are the hardest to log.
        let in_corner = |cell, corner: Spot| corner + (mosaic.middle(cell) - corner) * 0.001;
        let tips = size.cells().flat_map(|cell| mosaic.polygon(cell).map(move |corner| in_corner(cell, corner)));
        for spot in spots_in(frame).chain(tips) {
            let expected = all.iter().find(|(_, corners)| depth(corners, spot) > 0.0).map(|(one, _)| one.cell);
            assert_eq!([mosaic.cell_at(spot), size.cell_at(mosaic.point(spot))], [expected; 2], "{spot:?} on {size}");
        }
        assert!(size.cells().all(|cell| size.cell_at(size.centre(cell)) == Some(cell)), "{size}");
        assert_eq!(size.cell_at(Point::NOWHERE), None);
    }
}

#[test]
fn the_frame_just_holds_the_board_and_the_copies_that_its_numbers_count() {
    for size in other_sizes(7, 5, 0).chain(other_sizes(1, 1, 0)) {
        let mosaic = size.mosaic();
        let shown = Vec::from_iter(size.cells().flat_map(|cell| mosaic.placements_of(cell)));
        let mut counted = size.cells().flat_map(|cell| mosaic.around(mosaic.placement(cell)));
        assert!(counted.all(|near| shown.contains(&near)), "{size}");
        let spots = Vec::from_iter(shown.iter().flat_map(|&one| corners(size.neighbourhood().shape, one)));
        let extreme = |pick: fn(f64, f64) -> f64| {
            spots.iter().copied().reduce(|a, b| Spot::new(pick(a.x, b.x), pick(a.y, b.y))).unwrap()
        };
        let Frame { min, max } = mosaic.frame();
        assert!((extreme(f64::min) - min).length() + (extreme(f64::max) - max).length() < TOLERANCE, "{size}");
    }
}

#[test]
fn an_arrow_key_goes_its_way_and_the_opposite_key_leads_back() {
    let ways = [
        (Direction::Right, Direction::Left, Spot::new(0.0, 1.0)),
        (Direction::Down, Direction::Up, Spot::new(-1.0, 0.0)),
    ];
    for size in other_sizes(9, 9, 0) {
        let (mosaic, wraps) = (size.mosaic(), size.neighbourhood().wraps);
        for (cell, (forth, back, across)) in size.cells().flat_map(|cell| ways.map(|way| (cell, way))) {
            let is_last =
                if forth == Direction::Right { cell.column + 1 == size.columns() } else { cell.row + 1 == size.rows() };
            let next = mosaic.step(cell, forth);
            assert_eq!(next.and_then(|next| mosaic.step(next, back)), (wraps || !is_last).then_some(cell), "{size}");
            assert!(is_last || (mosaic.middle(next.unwrap()) - mosaic.middle(cell)).cross(across) > 0.0, "{size}");
        }
    }
}

#[test]
fn an_outline_encloses_just_its_cells() {
    for size in other_sizes(8, 8, 0) {
        let mosaic = size.mosaic();
        for skipped in 2..9 {
            let cells: Vec<Cell> = size.cells().filter(|&cell| size.index(cell).pow(2) % 11 % skipped != 0).collect();
            let lines = mosaic.outline(cells.iter().map(|&cell| mosaic.placement(cell)));
            let own: f64 = cells.iter().map(|&cell| area(&Vec::from_iter(mosaic.polygon(cell)))).sum();
            assert!((lines.iter().map(|line| area(line)).sum::<f64>() - own).abs() < TOLERANCE, "{size}");
        }
        assert_eq!(mosaic.outline(size.cells().map(|cell| mosaic.placement(cell))).len(), 1, "{size}");
    }
}

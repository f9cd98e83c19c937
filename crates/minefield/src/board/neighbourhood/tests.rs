//! The graph against [`Size::neighbours`], and the fast paths for squares against the general ones.

use std::collections::BTreeSet;

use rand::{SeedableRng, rngs::ChaCha8Rng};

use super::CellGraph;
use crate::{
    Cell, Cover, FirstClick, Grid, Layout, Move, Neighbourhood, PlainGrid, Rules, Shape, Size, VisibleBoard,
    board::random_below, generator, play::moves, solver,
};

/// Every neighbourhood, on boards that are all edge and on boards with a middle.
fn sizes() -> impl Iterator<Item = Size> {
    let neighbourhoods = Shape::ALL.iter().flat_map(|&shape| [false, true].map(|wraps| Neighbourhood { shape, wraps }));
    neighbourhoods.flat_map(|neighbourhood| {
        [(1, 1), (1, 7), (7, 1), (2, 3), (3, 3), (5, 5), (6, 4), (18, 16), (17, 19)].map(|(columns, rows)| {
            let [columns, rows] = neighbourhood.nearest_sides(columns, rows);
            Size::new(columns.into(), rows.into(), 0).unwrap().with_neighbourhood(neighbourhood).unwrap()
        })
    })
}

fn ids_of(graph: &CellGraph) -> BTreeSet<u32> {
    graph.size().cells().map(|cell| graph.cell_id(cell)).collect()
}

#[test]
fn the_graph_has_the_neighbours_of_the_size_in_rising_order_and_links_back() {
    for size in sizes() {
        let graph = CellGraph::of(size);
        let on_board = ids_of(&graph);
        for cell in size.cells() {
            let own = graph.cell_id(cell);
            let expected = BTreeSet::from_iter(size.neighbours(cell).map(|near| graph.cell_id(near)));
            assert_eq!(graph.cell(own), cell);
            assert!(graph.neighbours(own).filter(|near| on_board.contains(near)).eq(expected.clone()), "{size}");
            assert!(graph.neighbours_in(own, graph.on_board(cell)).eq(expected.clone()), "{size}");
            assert!(on_board.iter().all(|other| graph.are_neighbours(own, *other) == expected.contains(other)));
            let mut linked = Vec::new();
            graph.for_each_link(own, |link| {
                linked.push(link.neighbour);
                assert_eq!(graph.neighbour(own, link.direction), link.neighbour);
                assert!(
                    !on_board.contains(&link.neighbour) || graph.neighbours_in(link.neighbour, link.back).eq([own])
                );
            });
            assert!(graph.neighbours(own).eq(linked), "{size}");
        }
    }
}

#[test]
fn the_overlaps_are_the_cells_with_shared_neighbours() {
    for size in sizes() {
        let graph = CellGraph::of(size);
        let on_board = ids_of(&graph);
        for cell in size.cells() {
            let mut visited = BTreeSet::from([cell]);
            graph.for_each_overlap(graph.cell_id(cell), |overlap| {
                if !on_board.contains(&overlap.other) {
                    return;
                }
                let other = graph.cell(overlap.other);
                visited.insert(other);
                for (this, that, only) in [(cell, other, overlap.only_this), (other, cell, overlap.only_other)] {
                    let found = graph.neighbours_in(graph.cell_id(this), only & graph.on_board(this));
                    let found = BTreeSet::from_iter(found.map(|near| graph.cell(near)).filter(|&near| near != that));
                    let expected = size.neighbours(this).filter(|&near| !size.touches(that, near));
                    assert_eq!(found, expected.collect(), "{this:?} and {that:?} on {size}");
                }
            });
            assert!(size.neighbours(cell).flat_map(|near| size.neighbours(near)).all(|far| visited.contains(&far)));
        }
    }
}

#[test]
fn a_window_holds_each_cell_within_its_steps_once() {
    for size in sizes() {
        for cell in size.cells().step_by(5) {
            let mut reached = BTreeSet::from([cell]);
            for steps in 0..5 {
                let window = BTreeSet::from_iter(size.window(cell, steps));
                assert_eq!(window.len(), size.window(cell, steps).count(), "{size}");
                assert!(window.is_superset(&reached) && window.iter().all(|&near| size.contains(near)), "{size}");
                assert!(!size.is_plain() || window == reached);
                reached = reached.iter().flat_map(|&near| size.block(near)).collect();
            }
        }
    }
}

#[test]
fn the_fast_paths_for_squares_agree_with_the_general_ones() {
    let general = Neighbourhood { shape: Shape::SquaresWithoutFastPaths, wraps: false };
    let mut grades = BTreeSet::new();
    for seed in 0..600 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut below = |bound: usize| random_below(&mut rng, bound) as u32;
        let (columns, rows) = (1 + below(14), 1 + below(14));
        let plain = Size::new(columns, rows, columns * rows * below(25) / 100).unwrap();
        let [first, flag, second] = [(); 3].map(|()| plain.cells().nth(below(plain.area()) as usize).unwrap());

        let [fast, slow] = [plain, plain.with_neighbourhood(general).unwrap()].map(|size| {
            let (layout, mut grid) = (Layout::deal(size, FirstClick::Opening, first, seed), PlainGrid::new(size));
            layout.write_to(&mut grid);
            let changed = [Move::Mark(flag), Move::Open(first), Move::Open(second)].map(|one| {
                let mut cells =
                    Vec::from_iter(moves::apply(one, size, Rules::RANKED, &mut grid).iter().map(|c| c.cell));
                cells.sort();
                cells
            });
            let covers: Vec<Cover> = size.cells().map(|cell| grid.cover(cell)).collect();
            let analysis = solver::analyse(&VisibleBoard::of(size, &grid)).finish().unwrap();
            let odds: Vec<Option<f64>> = size.cells().map(|cell| analysis.probability(cell)).collect();
            let touching: Vec<Cell> = size.cells().filter(|&cell| size.touches(first, cell)).collect();
            let metrics = [layout.bbbv(), layout.solved_bbbv(&grid), layout.openings(), layout.islands()];
            let grade = generator::grade(&layout, first).finish();
            (grade, Vec::from_iter(layout.mines()), layout.counts(), changed, covers, odds, touching, metrics)
        });
        assert_eq!(fast, slow, "{plain}, seed {seed}");
        grades.insert(fast.0);
    }
    assert_eq!(grades.len(), 4, "some grade never came up");
}

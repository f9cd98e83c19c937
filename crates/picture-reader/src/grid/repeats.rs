//! Finds the places where edges repeat both across and down, as they do on a board, and about how far apart.

use std::{array, cmp::Reverse};

use minefield::Meter;

use super::Area;
use crate::pyramid::{Level, Pyramid, edge};

/// The lines of pixels whose edges are added up before they are compared.
const STRIP: usize = 8;
/// The side of the squares of pixels for which repeats are counted.
const TILE: usize = 32;
/// The weights of the tiles in a row of a window.
const WINDOW: [f32; 5] = [1.0, 2.0, 2.0, 2.0, 1.0];
/// The distances that are tried on each level begin here. The first and the last serve only to tell a peak.
const FIRST_LAG: usize = 6;
const LAGS: usize = 28;
/// A shorter distance on a coarse level is left to the finer one, which sees it as twice as long.
const LEAST_COARSE_LAG: usize = 15;
/// The most that a cell's longer side may be of its shorter one.
const MOST_STRETCH: f32 = 1.45;
const MOST_REPEATS: usize = 30;

/// How well the edges in some part of the picture match those at each distance.
type Matches = [f32; LAGS];

/// A place where a board may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Repeat {
    pub(super) window: Area,
    /// The size of a cell in the picture's pixels.
    pub(super) pitch: [f32; 2],
    /// The most by which the pitch may be off.
    pub(super) tolerance: f32,
    pub(super) strength: f32,
}

impl Repeat {
    /// The same with a pitch that goes into this one so many times, if that is of the smallest. Such cells are blurred,
    /// and often show better two or three at a time.
    fn divided(self, parts: f32) -> Option<Self> {
        let pitch = self.pitch.map(|pitch| pitch / parts);
        let is_small = self.tolerance <= 1.0 && pitch.iter().all(|pitch| (7.0..11.0).contains(pitch));
        is_small.then_some(Self { pitch, tolerance: 0.5, strength: 0.9 * self.strength, ..self })
    }

    fn is_like(&self, other: &Self) -> bool {
        (0..2).all(|axis| {
            (self.pitch[axis] - other.pitch[axis]).abs() < 0.6 * self.tolerance.min(other.tolerance)
                && (self.window.centre()[axis] - other.window.centre()[axis]).abs() < 1.5 * self.window.width()
        })
    }
}

/// Lists the strongest repeats whose middle is within an area, strongest first.
pub(super) async fn find(pyramid: &Pyramid, within: Area, meter: &Meter) -> Vec<Repeat> {
    let mut found = Vec::new();
    for level in &pyramid.levels {
        let tiles = [level.width.div_ceil(TILE), level.height.div_ceil(TILE)];
        let matches = matches_by_tile(level, tiles, meter).await;
        for tile in 0..matches.len() {
            let tile = [tile % tiles[0], tile / tiles[0]];
            let span = |at: usize| {
                (at as f32 - 2.0) * TILE as f32 * level.scale..(at as f32 + 3.0) * TILE as f32 * level.scale
            };
            let window = Area::spanning(tile.map(span));
            if within.contains(window.centre()) {
                for repeat in peaks(&window_sum(&matches, tile, tiles), window, level) {
                    let with_parts = [Some(repeat), repeat.divided(2.0), repeat.divided(3.0)];
                    with_parts.into_iter().flatten().for_each(|repeat| keep(repeat, &mut found));
                }
            }
            meter.spend(25).await;
        }
    }
    found
}

/// Enters a repeat in the sorted list, unless a stronger one like it is there.
fn keep(repeat: Repeat, found: &mut Vec<Repeat>) {
    let key = |repeat: &Repeat| Reverse(repeat.strength.to_bits());
    let rank = found.partition_point(|other| key(other) <= key(&repeat));
    if rank < MOST_REPEATS && !found[..rank].iter().any(|other| other.is_like(&repeat)) {
        found.retain(|other| !other.is_like(&repeat));
        found.insert(rank, repeat);
        found.truncate(MOST_REPEATS);
    }
}

async fn matches_by_tile(level: &Level, tiles: [usize; 2], meter: &Meter) -> Vec<[Matches; 2]> {
    let mut matches = vec![[[0.0; LAGS]; 2]; tiles[0] * tiles[1]];
    let mut upright_strips = vec![vec![0.0; level.height]; level.width.div_ceil(STRIP)];
    let (mut level_strip, mut from_above) = (vec![0.0; level.width], vec![0.0; level.width]);
    for y in 1..level.height {
        let row = level.row(y);
        for ((sum, &pixel), &left) in level_strip[1..].iter_mut().zip(&row[1..]).zip(row) {
            *sum += edge(pixel, left);
        }
        for ((value, &pixel), &above) in from_above.iter_mut().zip(row).zip(level.row(y - 1)) {
            *value = edge(pixel, above);
        }
        upright_strips.iter_mut().zip(from_above.chunks(STRIP)).for_each(|(strip, part)| strip[y] = part.iter().sum());
        if (y + 1) % STRIP == 0 {
            add_matches(&level_strip, matches[y / TILE * tiles[0]..].iter_mut().map(|tile| &mut tile[0]));
            level_strip.fill(0.0);
        }
        meter.spend(level.width as u64 / 10 + 1).await;
    }
    for (index, strip) in upright_strips.iter().enumerate() {
        add_matches(strip, matches[index * STRIP / TILE..].iter_mut().step_by(tiles[0]).map(|tile| &mut tile[1]));
        meter.spend(level.height as u64 / 5 + 1).await;
    }
    matches
}

/// Compares a strip with itself at each distance, and adds the results to the tiles that it runs through.
fn add_matches<'a>(strip: &[f32], tiles: impl Iterator<Item = &'a mut Matches>) {
    const REACH: usize = 8;
    let padded = [&[0.0; REACH], strip, &[0.0; REACH + FIRST_LAG + LAGS]].concat();
    // Only what stands out from its surroundings counts, so that a busy area does not match at every distance.
    let standing_out = |around: &[f32; 2 * REACH + 1]| {
        (around[REACH - 1] + 2.0 * around[REACH] + around[REACH + 1]) / 4.0
            - around.iter().sum::<f32>() / around.len() as f32
    };
    let ripples: Vec<f32> = padded.array_windows().map(standing_out).collect();
    for (start, tile) in (0..strip.len()).step_by(TILE).zip(tiles) {
        let mut sums = *tile;
        for at in start..strip.len().min(start + TILE) {
            let later = &ripples[at + FIRST_LAG..][..LAGS];
            sums.iter_mut().zip(later).for_each(|(sum, other)| *sum += ripples[at] * other);
        }
        *tile = sums;
    }
}

fn window_sum(matches: &[[Matches; 2]], middle: [usize; 2], tiles: [usize; 2]) -> [Matches; 2] {
    let mut sums = [[0.0; LAGS]; 2];
    let near = |axis: usize| {
        let lines = (middle[axis]..).zip(WINDOW).filter_map(|(line, weight)| Some((line.checked_sub(2)?, weight)));
        lines.filter(move |&(line, _)| line < tiles[axis])
    };
    for (row, row_weight) in near(1) {
        for (column, weight) in near(0) {
            let pairs = sums.as_flattened_mut().iter_mut().zip(matches[row * tiles[0] + column].as_flattened());
            pairs.for_each(|(sum, value)| *sum += row_weight * weight * value);
        }
    }
    sums
}

/// Pairs each distance at which edges repeat across with the best one at which they repeat downwards.
fn peaks(matches: &[Matches; 2], window: Area, level: &Level) -> impl Iterator<Item = Repeat> {
    let first = if level.scale > 1.0 { LEAST_COARSE_LAG - FIRST_LAG } else { 1 };
    let peaks_on = move |axis: usize, first: usize| {
        (first..LAGS - 1).filter_map(move |at| {
            let [before, height, after] = array::from_fn(|step| matches[axis][at - 1 + step]);
            let offset = (after - before) / (2.0 * (2.0 * height - before - after));
            (height > before.max(1.0) && height >= after).then_some(((FIRST_LAG + at) as f32 + offset, height))
        })
    };
    peaks_on(0, first).filter_map(move |(across, across_height)| {
        let paired = peaks_on(1, 1).filter_map(|(down, down_height)| {
            let stretch = (across / down).max(down / across);
            (stretch < MOST_STRETCH).then(|| Repeat {
                window,
                pitch: [across * level.scale, down * level.scale],
                tolerance: level.scale,
                strength: (across_height * down_height).sqrt() / stretch.powi(3),
            })
        });
        paired.max_by(|a, b| a.strength.total_cmp(&b.strength))
    })
}

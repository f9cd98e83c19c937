//! Measures the pitch of the edges in an area exactly, and finds where the borders of the cells may lie.

use std::f32::consts::TAU;

use minefield::Meter;

use super::{Area, geometry::Ruler};
use crate::pyramid::{Pyramid, edge};

/// The most harmonics that are measured. One whose wave is shorter than [`SHORTEST_WAVE`] pixels is left out.
const HARMONICS: usize = 6;
const SHORTEST_WAVE: f32 = 2.5;
/// The places in half a cell that are tried as an axis of symmetry.
const AXES: usize = 32;

/// The amplitude and the phase of a wave, as a complex number.
type Wave = [f32; 2];

/// The edges that cross one axis in an area.
pub(super) struct Rhythm {
    /// The position in the picture from which the phases count.
    start: f32,
    pitch: f32,
    waves: Vec<Wave>,
}

impl Rhythm {
    /// Measures both axes, at the pitches that fit best within `tolerance` of the given ones.
    pub(super) async fn of(
        area: Area,
        pitch: [f32; 2],
        tolerance: [f32; 2],
        pyramid: &Pyramid,
        meter: &Meter,
    ) -> [Self; 2] {
        let level = pyramid.level_for(pitch[0].max(pitch[1]));
        let [columns, rows] = [(0, level.width), (1, level.height)].map(|(axis, length)| {
            let pixel = |position: f32| ((position / level.scale) as usize).clamp(1, length);
            pixel(area.span(axis).start)..pixel(area.span(axis).end)
        });
        let (mut across, mut down) = (vec![0.0; columns.len()], Vec::new());
        for y in rows.clone() {
            let (row, left) = (&level.row(y)[columns.clone()], &level.row(y)[columns.start - 1..]);
            across.iter_mut().zip(row.iter().zip(left)).for_each(|(sum, (&a, &b))| *sum += edge(a, b));
            down.push(row.iter().zip(&level.row(y - 1)[columns.clone()]).map(|(&a, &b)| edge(a, b)).sum());
            meter.spend(columns.len() as u64 / 12 + 1).await;
        }
        let in_picture = |start: usize, (pitch, waves): (f32, Vec<Wave>)| Self {
            start: start as f32 * level.scale,
            pitch: pitch * level.scale,
            waves,
        };
        [
            in_picture(
                columns.start,
                best_fit(across, pitch[0] / level.scale, tolerance[0] / level.scale, meter).await,
            ),
            in_picture(rows.start, best_fit(down, pitch[1] / level.scale, tolerance[1] / level.scale, meter).await),
        ]
    }

    /// The likely rulers. Edges lie evenly about a border and about a cell's middle, so they come in pairs.
    pub(super) fn rulers(&self) -> Vec<Ruler> {
        let scores: [f32; AXES] = std::array::from_fn(|axis| self.symmetry(axis as f32 / (2 * AXES) as f32));
        let best = scores.into_iter().fold(0.0, f32::max);
        let is_peak =
            |&at: &usize| scores[at] > scores[(at + 1) % AXES] && scores[at] >= scores[(at + AXES - 1) % AXES];
        let peaks = (0..AXES).filter(is_peak).filter(|&at| scores[at] >= 0.5 * best);
        let shares = peaks.flat_map(|at| [at, at + AXES]).map(|at| at as f32 / (2 * AXES) as f32);
        shares.map(|share| Ruler { origin: self.start + share * self.pitch, pitch: self.pitch }).collect()
    }

    /// The ruler that has a border close to that of `rough` before a cell, and gives the cell the same number.
    pub(super) fn ruler_like(&self, rough: Ruler, cell: i32) -> Ruler {
        let share = (rough.border(cell) - self.start) / self.pitch;
        let near = (-10..=10).map(|step| share + step as f32 / 100.0);
        let best = near.max_by(|&a, &b| self.symmetry(a).total_cmp(&self.symmetry(b))).unwrap_or(share);
        Ruler { origin: self.start + (best - cell as f32) * self.pitch, pitch: self.pitch }
    }

    /// How evenly the edges lie about a position, which is given in cells from the start.
    fn symmetry(&self, share: f32) -> f32 {
        let harmonics = self.waves.iter().zip(1_u8..).map(|(&wave, harmonic)| {
            let (sine, cosine) = (2.0 * TAU * f32::from(harmonic) * share.fract()).sin_cos();
            times(times(wave, wave), [cosine, -sine])[0] / f32::from(harmonic).sqrt()
        });
        harmonics.sum()
    }
}

/// Finds the pitch whose harmonics are the strongest, and returns it with them.
async fn best_fit(mut edges: Vec<f32>, pitch: f32, tolerance: f32, meter: &Meter) -> (f32, Vec<Wave>) {
    let mean = edges.iter().sum::<f32>() / edges.len() as f32;
    edges.iter_mut().for_each(|value| *value -= mean);
    let harmonics = ((pitch / SHORTEST_WAVE) as usize).clamp(1, HARMONICS);
    // One step moves the far end of the area by a fiftieth of a cell.
    let step = 0.02 * pitch * pitch / (edges.len() as f32).max(pitch);
    let steps = (tolerance / step) as i32;
    let (mut best, mut most_power) = ((pitch, Vec::new()), 0.0);
    for tried in (-steps..=steps).map(|count| pitch + count as f32 * step) {
        let waves = waves(&edges, tried);
        let power: f32 = waves[..harmonics].iter().map(|[real, imaginary]| real * real + imaginary * imaginary).sum();
        if power > most_power {
            (best, most_power) = ((tried, waves[..harmonics].to_vec()), power);
        }
        meter.spend(edges.len() as u64 / 6 + 1).await;
    }
    best
}

fn waves(edges: &[f32], pitch: f32) -> [Wave; HARMONICS] {
    let turns: [Wave; HARMONICS] = std::array::from_fn(|below| {
        let (sine, cosine) = (TAU * (below + 1) as f32 / pitch).sin_cos();
        [cosine, sine]
    });
    // This is Horner's rule for the sum of each value times its phase.
    edges.iter().rev().fold([[0.0; 2]; HARMONICS], |sums, value| {
        std::array::from_fn(|at| {
            let [real, imaginary] = times(sums[at], turns[at]);
            [real + value, imaginary]
        })
    })
}

fn times(a: Wave, b: Wave) -> Wave {
    [a[0] * b[0] - a[1] * b[1], a[0] * b[1] + a[1] * b[0]]
}

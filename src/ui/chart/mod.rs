//! A chart with two axes, as plain data.

mod draw;

use bevy::prelude::*;

use crate::app::Phrase;
pub(super) use draw::ChartPainter;

#[derive(Clone, PartialEq)]
pub(crate) struct Chart {
    /// It says what the chart shows, and is all that a screen reader gets.
    pub caption: Phrase,
    pub across: Axis,
    pub up: Axis,
    pub series: Vec<Series>,
    /// The one of these that is nearest to the pointer or the finger shows.
    pub readings: Vec<Reading>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Axis {
    pub least: f64,
    pub most: f64,
    pub ticks: Vec<Tick>,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Tick {
    pub value: f64,
    pub label: Phrase,
}

#[derive(Clone, PartialEq)]
pub(crate) struct Series {
    /// The points go from left to right.
    pub points: Vec<ChartPoint>,
    pub look: SeriesLook,
    /// What the legend calls it.
    pub name: Option<Phrase>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum SeriesLook {
    Line,
    /// A line in the colour of records.
    Record,
    Dots,
    /// Bars that are centred on the points, and share the plot's width equally.
    Bars,
}

/// A point, with its value in words.
#[derive(Clone, PartialEq)]
pub(crate) struct Reading {
    pub point: ChartPoint,
    pub label: Phrase,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct ChartPoint {
    pub across: f64,
    pub up: f64,
}

impl Axis {
    /// An axis that holds the values, with up to five ticks at round figures no closer than `finest`.
    pub(crate) fn around(
        values: impl Iterator<Item = f64> + Clone,
        finest: f64,
        label: impl Fn(f64) -> Phrase,
    ) -> Self {
        let (least, most) = (values.clone().reduce(f64::min).unwrap_or(0.0), values.reduce(f64::max).unwrap_or(0.0));
        let steps = (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|factor| finest * factor * 10f64.powi(power)));
        let in_steps = |step: f64| (step, (least / step).floor() as i64, ((most / step).ceil() as i64));
        let (step, first, last) = steps.map(in_steps).find(|(_, first, last)| last - first <= 4).unwrap_or_default();
        let last = last.max(first + 1);
        let ticks = (first..=last).map(|count| count as f64 * step).map(|value| Tick { value, label: label(value) });
        Self { least: first as f64 * step, most: last as f64 * step, ticks: ticks.collect() }
    }

    /// How far along the axis a value lies, from 0 to 1.
    pub(super) fn share(&self, value: f64) -> f32 {
        ((value - self.least) / (self.most - self.least).max(f64::MIN_POSITIVE)).clamp(0.0, 1.0) as f32
    }
}

impl Chart {
    /// The reading nearest to a place in the plot. The distance across counts most, so a sweep meets every reading.
    pub(super) fn nearest_reading(&self, place: Vec2) -> Option<usize> {
        let distance =
            |index: &usize| ((self.place(self.readings[*index].point) - place) * Vec2::new(1.0, 0.08)).length();
        (0..self.readings.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// Where a point lies in the plot, from 0 to 1 each way, counted from the bottom left.
    pub(super) fn place(&self, point: ChartPoint) -> Vec2 {
        Vec2::new(self.across.share(point.across), self.up.share(point.up))
    }
}

/// One reading of one of a form's charts.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct PointedReading {
    pub chart: usize,
    pub reading: usize,
}

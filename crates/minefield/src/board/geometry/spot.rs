//! Places and rectangles in board units.

use std::ops::{Add, Mul, Sub};

/// A place in board units, or the way from one place to another.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Spot {
    /// The distance to the right.
    pub x: f64,
    /// The distance downwards.
    pub y: f64,
}

impl Spot {
    /// The spot at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The distance from the origin.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The area of the parallelogram between two ways. It is positive if `other` points to the right of this one.
    pub fn cross(self, other: Self) -> f64 {
        self.x * other.y - self.y * other.x
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Spot {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// An upright rectangle in board units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Frame {
    /// The top left corner.
    pub min: Spot,
    /// The bottom right corner.
    pub max: Spot,
}

impl Frame {
    /// Whether a convex, clockwise polygon reaches inside. It does unless an edge of one of the two separates them.
    pub(super) fn meets(self, polygon: impl Iterator<Item = Spot> + Clone) -> bool {
        let Self { min, max } = self;
        let own = [min, Spot::new(max.x, min.y), max, Spot::new(min.x, max.y)];
        let overlaps = |along: fn(Spot) -> f64| {
            polygon.clone().any(|corner| along(corner) > along(min))
                && polygon.clone().any(|corner| along(corner) < along(max))
        };
        let mut edges = polygon.clone().zip(polygon.clone().cycle().skip(1));
        overlaps(|spot| spot.x)
            && overlaps(|spot| spot.y)
            && edges.all(|(from, to)| own.iter().any(|&corner| (to - from).cross(corner - from) > 0.0))
    }
}

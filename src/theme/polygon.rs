//! Closed lines of straight edges. They go clockwise, where `y` grows downwards, so their inside lies to the right.

use bevy::prelude::*;
use zeno::{Command, PathBuilder};

#[derive(Clone, PartialEq)]
pub(crate) struct Polygon(pub Vec<Vec2>);

#[derive(Clone, Copy)]
pub(super) struct PolygonEdge {
    pub from: Vec2,
    pub to: Vec2,
}

impl PolygonEdge {
    /// The direction that the edge faces, away from the inside.
    pub(super) fn outwards(self) -> Vec2 {
        -(self.to - self.from).normalize().perp()
    }

    pub(super) fn at(self, share: f32) -> Vec2 {
        self.from.lerp(self.to, share)
    }
}

impl Polygon {
    pub(super) fn edges(&self) -> impl Iterator<Item = PolygonEdge> + Clone {
        self.0.iter().zip(self.0.iter().cycle().skip(1)).map(|(&from, &to)| PolygonEdge { from, to })
    }

    /// The two edges that meet at each corner.
    fn joints(&self) -> impl Iterator<Item = [PolygonEdge; 2]> {
        self.edges().cycle().skip(self.0.len() - 1).zip(self.edges()).map(<[PolygonEdge; 2]>::from)
    }

    /// Moves each edge inwards. `depth` says how far, given the direction that the edge faces.
    pub(super) fn inset(&self, depth: impl Fn(Vec2) -> f32) -> Self {
        let corner = |[before, after]: [PolygonEdge; 2]| {
            let [one, other] = [before.outwards(), after.outwards()];
            match one.perp_dot(other) {
                turn if turn.abs() < 0.01 => after.from - other * depth(other),
                turn => after.from - (one.perp() * depth(other) - other.perp() * depth(one)) / turn,
            }
        };
        Self(self.joints().map(corner).collect())
    }

    /// Each corner is rounded over at most `rounding` of both its edges.
    pub(super) fn path(&self, rounding: f32) -> Vec<Command> {
        let mut path = Vec::new();
        for [before, after] in self.joints() {
            let corner = after.from;
            let towards = |end: Vec2| corner.move_towards(corner.midpoint(end), rounding).to_array();
            if path.is_empty() {
                path.move_to(towards(before.from))
            } else {
                path.line_to(towards(before.from))
            };
            if rounding > 0.0 {
                path.quad_to(corner.to_array(), towards(after.to));
            }
        }
        path.close();
        path
    }
}

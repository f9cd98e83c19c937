//! One polygon of a patch, with the largest circle in it.

use super::Spot;

/// One polygon of a shape's patch. A picture of it serves every cell that is this polygon.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    /// The corners, clockwise, as seen from the middle of the largest circle in the polygon.
    pub corners: Vec<Spot>,
    /// The radius of that circle.
    pub radius: f64,
    pub(super) middle_in_patch: Spot,
}

/// The line through an edge.
#[derive(Clone, Copy)]
struct Side {
    /// The edge's direction, with a length of 1.
    along: Spot,
    offset: f64,
}

impl Piece {
    /// The largest circle in a convex polygon touches three of its sides, so this tries every three.
    pub(super) fn of(corners: &[Spot]) -> Self {
        let sides = Vec::from_iter(corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| {
            let along = (to - from) * (to - from).length().recip();
            Side { along, offset: along.cross(from) }
        }));
        let room = |spot: Spot| sides.iter().map(|side| side.distance(spot)).fold(f64::INFINITY, f64::min);
        let triples = (0..sides.len()).flat_map(|a| (0..a).flat_map(move |b| (0..b).map(move |c| [a, b, c])));
        let middles = triples.map(|triple| equally_far(triple.map(|index| sides[index])));
        let middle = middles.max_by(|&one, &other| room(one).total_cmp(&room(other))).expect("there are three sides");
        Self {
            corners: corners.iter().map(|&corner| corner - middle).collect(),
            radius: room(middle),
            middle_in_patch: middle,
        }
    }
}

impl Side {
    /// It is positive on the inside.
    fn distance(self, spot: Spot) -> f64 {
        self.along.cross(spot) - self.offset
    }
}

/// The spot that is equally far inside three sides, no two of which have the same direction.
fn equally_far([a, b, c]: [Side; 3]) -> Spot {
    let (first, second) = (a.along - b.along, a.along - c.along);
    (second * (a.offset - b.offset) - first * (a.offset - c.offset)) * first.cross(second).recip()
}

//! How a game is known once it has ended.

/// A random number that tells one game from every other, on any device.
pub(crate) type GameId = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
    Abandoned,
}

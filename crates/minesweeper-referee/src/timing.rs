//! How a player's clock is held against the server's.

use minefield::Millis;
use minesweeper_protocol::{Refusal, limits::CLOCK_TOLERANCE};

/// Refuses a move that claims a time which has not come yet. A late move is no fault, since a connection may drop.
pub(crate) fn check_claim(claimed: Millis, measured: Millis) -> Result<(), Refusal> {
    if claimed > measured.saturating_add(CLOCK_TOLERANCE) { Err(Refusal::FalseTime) } else { Ok(()) }
}

/// When the last move of a game reached the server.
#[derive(Clone, Copy, Debug)]
pub struct Arrival {
    /// The server's time.
    pub at: Millis,
    /// The time since which the server has been running without a break.
    pub server_started_at: Millis,
}

impl Arrival {
    /// How long the game took by the server's clock.
    pub(crate) fn measured_time(self, dealt_at: Millis) -> Millis {
        self.at.saturating_sub(dealt_at)
    }

    /// The player's own time is free of the network's delay, so it counts as long as the server's bears it out. It also
    /// counts if the server was down during the game, since the player could not hand it in any sooner.
    pub(crate) fn time_that_counts(self, claimed: Millis, dealt_at: Millis) -> Millis {
        let measured = self.measured_time(dealt_at);
        let is_borne_out = claimed.abs_diff(measured) <= CLOCK_TOLERANCE;
        if is_borne_out || dealt_at < self.server_started_at { claimed } else { measured }
    }
}

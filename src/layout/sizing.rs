//! Tells a size that the game asked for from one that the player or a window manager chose.

use std::collections::VecDeque;

use bevy::{prelude::*, window::WindowMode};
use minefield::Size;

use super::settings::CellSize;
use crate::board::PlayersGame;

/// Answers may come late, so several requests are remembered.
const REMEMBERED: usize = 8;
/// Systems round a scaled size in their own ways. In logical pixels.
const TOLERANCE: f32 = 1.5;

#[derive(Resource, Default)]
pub(crate) struct Sizing {
    /// Logical sizes, which a change of the display's scale keeps. The latest is first.
    asked: VecDeque<Vec2>,
    is_sized_by_player: bool,
    /// The window is where the player left it, and has kept its level since.
    pub is_placed_by_player: bool,
    pub is_maximised: bool,
    /// The window manager ignores requests, as a tiling one does.
    pub is_refused: bool,
    /// The sizes of the board and of its cells, as they were last chosen.
    basis: Option<(Size, CellSize)>,
}

impl Sizing {
    pub(super) fn is_sized_by_player(&self) -> bool {
        self.is_sized_by_player
    }

    /// The size that was last asked for, or `None` while the game makes no requests.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn request(&self) -> Option<Vec2> {
        self.asked.front().copied().filter(|_| !self.is_sized_by_player)
    }

    pub(super) fn note_request(&mut self, size: Vec2) {
        self.asked.retain(|&other| other != size);
        self.asked.push_front(size);
        self.asked.truncate(REMEMBERED);
    }

    /// Once every answer must have come, a window at one of the earlier sizes was put there by the player.
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn forget_earlier_requests(&mut self) {
        self.asked.truncate(1);
    }

    pub(crate) fn is_same(one: Vec2, other: Vec2) -> bool {
        one.abs_diff_eq(other, TOLERANCE)
    }
}

pub(super) fn notice_resizing(
    window: Single<&Window>,
    game: PlayersGame,
    cell_size: Res<CellSize>,
    mut sizing: ResMut<Sizing>,
) {
    let is_now = |&size: &Vec2| Sizing::is_same(size, window.size());
    let is_back = sizing.asked.front().is_some_and(is_now);
    sizing.is_refused &= !is_back;
    let is_fixed = sizing.is_maximised || sizing.is_refused || window.mode != WindowMode::Windowed;
    let basis = Some((game.size(), *cell_size));
    // Another level makes the window snug again, as soon as it can be. The board of a replay or a puzzle does not.
    if !is_fixed && std::mem::replace(&mut sizing.basis, basis) != basis {
        sizing.note_request(window.size());
        (sizing.is_sized_by_player, sizing.is_placed_by_player) = (false, false);
    } else {
        sizing.is_sized_by_player =
            is_fixed || if sizing.is_sized_by_player { !is_back } else { !sizing.asked.iter().any(is_now) };
    }
}

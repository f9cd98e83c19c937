//! Starts a game that has already come as far as a position.

use bevy::prelude::*;
use minefield::{Cell, Entry, Event as GameEvent, Game, Layout, Move, Phase, PlainGrid, Rules, Seen, VisibleBoard};

use super::saved_game::{SavedGame, resume_game};
use crate::{
    app::Clock,
    board::{GameEnded, Outcome, PlayersGame},
    game::{modes::NextGame, rules::ChosenRules},
};

/// A position, and mines that fit it.
#[derive(Clone)]
pub(crate) struct GameSoFar {
    pub position: VisibleBoard,
    pub layout: Layout,
}

impl GameSoFar {
    /// The position that a game began with, if its log is one that [`play_on`] began.
    pub(crate) fn at_start(log: &[Entry], layout: Layout) -> Option<Self> {
        let set_up = log.iter().position(|entry| matches!(entry.event, GameEvent::SetUp(_)))?;
        let (mut game, mut grid) = (Game::new(layout.size(), Rules::default()), PlainGrid::new(layout.size()));
        log[..=set_up].iter().for_each(|entry| _ = game.apply(entry.clone(), &mut grid));
        Some(Self { position: VisibleBoard::of(layout.size(), &grid), layout })
    }
}

/// The numbers are opened together with the first one, so that no undo covers them and none counts as a guess.
pub(crate) fn play_on(
    In(GameSoFar { position, layout }): In<GameSoFar>,
    (next, clock): (Res<NextGame>, Res<Clock>),
    rules: ChosenRules,
    mut commands: Commands,
) {
    let cells = |is_wanted: fn(Seen) -> bool| -> Vec<Cell> {
        position.size().cells().filter(|&cell| is_wanted(position.get(cell))).collect()
    };
    let flags = cells(|seen| seen == Seen::Flag).into_iter().map(Move::Mark).collect();
    let mut events = vec![GameEvent::Rules(rules.get()), GameEvent::Moves(flags)];
    if let Some((&first, others)) = cells(|seen| matches!(seen, Seen::Number(_))).split_first() {
        events.extend([
            GameEvent::Move(Move::Open(first)),
            GameEvent::MinesLaid(layout.clone()),
            GameEvent::SetUp(others.to_vec()),
            GameEvent::Aid,
        ]);
    }
    let log = events.into_iter().map(|event| Entry::new(clock.now(), event)).collect();
    commands.run_system_cached_with(resume_game, SavedGame::on_known_board(layout, next.mode, log));
    // The empty cells among the numbers may have opened all that was left.
    commands.run_system_cached(|game: PlayersGame, clock: Res<Clock>, mut commands: Commands| {
        if game.phase() == Phase::Won {
            commands.trigger(GameEnded { entity: game.entity, outcome: Outcome::Won, at: clock.now() });
        }
    });
}

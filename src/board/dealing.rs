//! Answers the first open with mines. An ordinary board comes at once; a no-guess board may take several updates.

use bevy::prelude::*;
use minefield::{
    Event as GameEvent, Layout, Phase,
    generator::{self, NoGuess},
};

use super::{
    play::{MinesWanted, Play},
    session::{Deal, Session, random},
};
use crate::{clock::Alarm, jobs::Working, notices::Notices, records::Mode, schedule::Step, texts::Msg};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Dealer>().add_observer(deal).add_systems(PreUpdate, search.after(Step::Input));
}

#[derive(Resource, Default)]
pub(crate) struct Dealer(Option<Working<Result<NoGuess, generator::Error>>>);

impl Dealer {
    /// Absent while no search is under way.
    pub(crate) fn progress(&self) -> Option<f32> {
        self.0.as_ref().map(Working::progress)
    }
}

fn deal(wanted: On<MinesWanted>, session: Res<Session>, mut dealer: ResMut<Dealer>, mut commands: Commands) {
    let (size, first) = (session.game.size(), wanted.0);
    let seed = if let Deal::Seeded(seed) = session.deal { seed } else { random() };
    let layout = match (&session.board, session.mode) {
        (Some(board), _) => board.layout.clone(),
        (None, Mode::Ordinary) => Layout::deal(size, session.game.rules().first_click, first, seed),
        (None, Mode::NoGuess(grade)) => {
            dealer.0 = Some(Working::new(generator::no_guess(size, first, grade, seed)));
            // At once, so that a second click in this frame finds the board there.
            return commands.run_system_cached(search);
        }
    };
    commands.trigger(Play(GameEvent::MinesLaid(layout)));
}

fn search(
    session: Res<Session>,
    mut dealer: ResMut<Dealer>,
    mut notices: ResMut<Notices>,
    mut alarm: ResMut<Alarm>,
    mut commands: Commands,
) {
    let Some(mut working) = dealer.0.take().filter(|_| matches!(session.game.phase(), Phase::Dealing(_))) else {
        return;
    };
    match working.take_turn() {
        None => {
            dealer.0 = Some(working);
            alarm.wake_at_once();
        }
        Some(Ok(board)) => commands.trigger(Play(GameEvent::MinesLaid(board.layout))),
        Some(Err(error)) => {
            commands.trigger(Play(GameEvent::NoLayout));
            notices.push_back(match error {
                generator::Error::TooDense { most } => Msg::DealTooDense.phrase().number("most", most),
                _ => Msg::DealNotFound.into(),
            });
        }
    }
}

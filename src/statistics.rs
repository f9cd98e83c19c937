//! The figures of the game that has just ended. Until then they would give the board away.

use bevy::prelude::*;
use minefield::replay::Replay;

use crate::{
    actions::Action,
    board::Session,
    clock::Alarm,
    jobs::Working,
    schedule::Step,
    texts::{Msg, Phrase},
};

/// Cells.
const COUNTED_AT_ONCE: usize = 50_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Figures>().add_observer(dismiss).add_systems(Update, count_figures.in_set(Step::React));
}

/// Empty while the game is not over.
#[derive(Resource, Default)]
pub(crate) struct Figures {
    pub all: Vec<Figure>,
    /// The player has closed the panel for this game.
    pub is_dismissed: bool,
    game: Option<u64>,
    /// On a huge board it takes many updates.
    zini: Option<Working<u32>>,
}

pub(crate) struct Figure {
    pub name: Msg,
    pub meaning: Msg,
    pub value: Phrase,
}

impl Figures {
    /// How many of the first are in the panel under the board.
    pub(crate) const HEADLINES: usize = 6;
}

fn dismiss(action: On<Action>, mut figures: ResMut<Figures>) {
    figures.is_dismissed |= *action == Action::Dismiss;
}

fn count_figures(session: Res<Session>, mut figures: ResMut<Figures>, mut alarm: ResMut<Alarm>) {
    let game = session.game.phase().is_over().then(|| session.result.map_or(session.id, |result| result.id));
    if figures.game != game {
        *figures = Figures { game, ..default() };
        // The end of a huge game is drawn first.
        if session.game.size().area() > COUNTED_AT_ONCE {
            return alarm.wake_at_once();
        }
    }
    if let Some(replay) = game.filter(|_| figures.all.is_empty()).and_then(|_| session.replay("")) {
        (figures.all, figures.zini) = (list(&replay), Some(Working::new(replay.layout.zini())));
    }
    match figures.zini.as_mut().map(Working::take_turn) {
        Some(Some(clicks)) => {
            figures.zini = None;
            figures
                .all
                .iter_mut()
                .filter(|figure| figure.name == Msg::FigureZini)
                .for_each(|zini| zini.value = Phrase::verbatim(clicks));
        }
        Some(None) => alarm.wake_at_once(),
        None => {}
    }
}

fn list(replay: &Replay) -> Vec<Figure> {
    let (game, layout) = (replay.statistics(), &replay.layout);
    let (plain, whole) = (Phrase::verbatim::<String>, Phrase::verbatim::<u32>);
    let decimal = |number: Option<f64>| number.map_or(Msg::BestVacant.into(), |number| plain(format!("{number:.3}")));
    let estimate = game.estimated_seconds().map(|seconds| Phrase::seconds((1000.0 * seconds).round() as u64));
    let clicks = format!("{} + {} + {}", game.clicks.left, game.clicks.right, game.clicks.double);
    let figure = |name, meaning, value| Figure { name, meaning, value };
    vec![
        figure(Msg::FigureTime, Msg::MeaningTime, Phrase::seconds(game.time)),
        figure(Msg::FigureBbbv, Msg::MeaningBbbv, plain(format!("{} / {}", game.solved_bbbv, game.bbbv))),
        figure(Msg::FigureSpeed, Msg::MeaningSpeed, decimal(game.bbbv_per_second())),
        figure(Msg::FigureClicks, Msg::MeaningClicks, plain(clicks)),
        figure(Msg::FigureIoe, Msg::MeaningIoe, decimal(game.ioe())),
        figure(Msg::FigureZini, Msg::MeaningZini, Msg::Waiting.into()),
        figure(Msg::FigureEffective, Msg::MeaningEffective, whole(game.effective_clicks)),
        figure(Msg::FigureCorrectness, Msg::MeaningCorrectness, decimal(game.correctness())),
        figure(Msg::FigureThroughput, Msg::MeaningThroughput, decimal(game.throughput())),
        figure(Msg::FigureEstimate, Msg::MeaningEstimate, estimate.unwrap_or(Msg::BestVacant.into())),
        figure(Msg::FigureRqp, Msg::MeaningRqp, decimal(game.rqp())),
        figure(Msg::FigureStnb, Msg::MeaningStnb, decimal(game.stnb())),
        figure(Msg::FigureOpenings, Msg::MeaningOpenings, whole(layout.openings())),
        figure(Msg::FigureIslands, Msg::MeaningIslands, whole(layout.islands())),
        figure(Msg::FigurePath, Msg::MeaningPath, whole(game.path.round() as u32)),
    ]
}

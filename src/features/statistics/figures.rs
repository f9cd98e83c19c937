//! Works out the figures, and lists them in a dialog with their meanings.

use bevy::prelude::*;
use minefield::{FewestClicks, Layout, Phase, replay::Statistics};

use super::fewest;
use crate::{
    app::{Action, Alarm, AppSystems, Msg, Phrase, SlicedJob},
    board::{Board, GameOver, Revision, Shown},
    features::replay::ReplayOnScreen,
    ui::{AddMenu, Block, Dialog, Form, Item, Menu, NamedValue, PushButton, Response},
};

pub(super) fn plugin(app: &mut App) {
    app.register_required_components::<Board, Figures>()
        .add_menu_items(Menu::GAME, 32, statistics_item)
        .add_systems(OnEnter(GameOver), forget_other_game)
        .add_systems(Update, (count_figures, find_fewest).chain().run_if(in_state(GameOver)).in_set(AppSystems::React));
}

/// A named value, with a line that explains it.
pub(crate) struct Figure {
    pub name: Msg,
    meaning: Msg,
    pub value: Phrase,
}

#[derive(Component, Default)]
pub(crate) struct Figures {
    /// The few that a speed player looks at after every game.
    pub main: Vec<NamedValue>,
    all: Vec<Figure>,
    revision: Revision,
    waits_for_drawing: bool,
    /// On a huge board, `ZiNi` takes many updates.
    zini: Option<SlicedJob<u32>>,
    fewest: Fewest,
}

/// The search for the fewest clicks can take a while, so it begins only when the player looks at the figures.
#[derive(Default)]
enum Fewest {
    #[default]
    NotAsked,
    Asked,
    Searching(SlicedJob<FewestClicks>, Layout),
    /// The action shows the solution.
    Found(Action),
}

impl Figures {
    /// Returns the action that shows the fewest clicks, once they are found. The first call starts the search.
    fn watch_fewest(&mut self, alarm: &mut Alarm) -> Option<Action> {
        match &self.fewest {
            Fewest::NotAsked => self.fewest = Fewest::Asked,
            Fewest::Asked | Fewest::Searching(..) => {}
            Fewest::Found(action) => return Some(action.clone()),
        }
        alarm.wake_at_once();
        None
    }

    fn set(&mut self, name: Msg, value: Phrase) {
        if let Some(figure) = self.all.iter_mut().find(|figure| figure.name == name) {
            figure.value = value;
        }
    }
}

fn statistics_item(game_over: Option<Res<State<GameOver>>>, on_screen: ReplayOnScreen) -> Vec<Item> {
    let item = Item::new(Msg::ItemStatistics, statistics_dialog()).only_if(on_screen.exists()).new_group();
    game_over.map(|_| item).into_iter().collect()
}

#[derive(Clone, Copy, PartialEq)]
enum FiguresPage {
    Values,
    Meanings,
}

pub(crate) fn statistics_dialog() -> Dialog {
    Dialog::with(statistics_form, FiguresPage::Values)
}

fn statistics_form(In(shown): In<FiguresPage>, mut figures: Shown<&mut Figures>, mut alarm: ResMut<Alarm>) -> Form {
    let watch = figures.watch_fewest(&mut alarm).map(|action| (Msg::ButtonWatchFewest, action.into()));
    let mut form = Form { is_wide: true, is_pinned: true, ..Form::new(Msg::FiguresTitle) };
    let pages = [(FiguresPage::Values, Msg::FiguresValues), (FiguresPage::Meanings, Msg::FiguresMeanings)];
    let tab = |(page, name)| PushButton::new(name, Dialog::with(statistics_form, page)).on(page == shown);
    form.tabs = pages.map(tab).map(|tab| form.add_button(tab)).into();
    let all = figures.all.iter();
    let page = match shown {
        FiguresPage::Values => {
            Block::Values(all.map(|one| NamedValue { name: one.name.into(), value: one.value.clone() }).collect())
        }
        FiguresPage::Meanings => Block::two_columns(all.map(|one| [one.name.into(), one.meaning.into()])),
    };
    form.block(page).buttons([(Msg::ButtonOk, Response::Close)].into_iter().chain(watch))
}

/// A game that comes back from behind a replay keeps its figures, but a loss that was undone does not.
fn forget_other_game(board: Shown<&Board>, mut figures: Shown<&mut Figures>) {
    if figures.revision != board.revision() {
        let waits_for_drawing = board.is_huge();
        **figures = Figures { revision: board.revision(), waits_for_drawing, ..default() };
    }
}

fn count_figures(on_screen: ReplayOnScreen, mut figures: Shown<&mut Figures>, mut alarm: ResMut<Alarm>) {
    if std::mem::take(&mut figures.waits_for_drawing) {
        return alarm.wake_at_once();
    }
    if let Some(replay) = figures.all.is_empty().then(|| on_screen.get()).flatten() {
        let statistics = replay.statistics();
        (figures.main, figures.all) = (main_figures(&statistics), list_figures(&statistics, &replay.layout));
        figures.zini = Some(SlicedJob::new(replay.layout.zini()));
    }
    match figures.zini.as_mut().map(SlicedJob::advance) {
        Some(Some(clicks)) => {
            figures.zini = None;
            figures.set(Msg::FigureZini, Phrase::verbatim(clicks));
        }
        Some(None) => alarm.wake_at_once(),
        None => {}
    }
}

/// It goes on only while the figures are looked at, since only then are updates asked for.
fn find_fewest(on_screen: ReplayOnScreen, mut figures: Shown<&mut Figures>) {
    if matches!(figures.fewest, Fewest::Asked)
        && !figures.all.is_empty()
        && let Some(replay) = on_screen.get()
    {
        figures.fewest = Fewest::Searching(SlicedJob::new(replay.layout.fewest_clicks()), replay.layout);
    }
    if let Fewest::Searching(job, layout) = &mut figures.fewest
        && let Some(found) = job.advance()
    {
        figures.fewest = Fewest::Found(fewest::watch_action(layout, &found));
        figures.set(Msg::FigureFewest, fewest::describe(&found));
    }
}

fn main_figures(game: &Statistics) -> Vec<NamedValue> {
    let has_won = game.phase == Phase::Won;
    let bbbv = if has_won { game.bbbv.to_string() } else { format!("{} / {}", game.solved_bbbv, game.bbbv) };
    let estimate = game.estimated_seconds().map(|seconds| Phrase::rough_seconds((1000.0 * seconds).round() as u64));
    let always = [
        (Msg::FigureBbbv, Phrase::verbatim(bbbv)),
        (Msg::FigureSpeed, Phrase::decimal(game.bbbv_per_second(), 2)),
        (Msg::FigureIoe, Phrase::decimal(game.ioe(), 2)),
        (Msg::FigureClicks, Phrase::verbatim(game.clicks.total())),
    ];
    let after_loss = (!has_won).then(|| (Msg::FigureEstimate, estimate.unwrap_or(Msg::BestVacant.into())));
    always.into_iter().chain(after_loss).map(|(name, value)| NamedValue { name: name.into(), value }).collect()
}

/// The values of `ZiNi` and of the fewest clicks are left to be filled in.
pub(crate) fn list_figures(game: &Statistics, layout: &Layout) -> Vec<Figure> {
    let (plain, whole) = (Phrase::verbatim::<String>, Phrase::verbatim::<u32>);
    let decimal = |number| Phrase::decimal(number, 3);
    let estimate = game.estimated_seconds().map(|seconds| Phrase::seconds((1000.0 * seconds).round() as u64));
    let clicks = format!("{} + {} + {}", game.clicks.left, game.clicks.right, game.clicks.double);
    let figure = |name, meaning, value| Figure { name, meaning, value };
    let mut figures = vec![
        figure(Msg::FigureTime, Msg::MeaningTime, Phrase::seconds(game.time)),
        figure(Msg::FigureBbbv, Msg::MeaningBbbv, plain(format!("{} / {}", game.solved_bbbv, game.bbbv))),
        figure(Msg::FigureSpeed, Msg::MeaningSpeed, decimal(game.bbbv_per_second())),
        figure(Msg::FigureClicks, Msg::MeaningClicks, plain(clicks)),
        figure(Msg::FigureIoe, Msg::MeaningIoe, decimal(game.ioe())),
        figure(Msg::FigureZini, Msg::MeaningZini, Msg::Waiting.into()),
        figure(Msg::FigureFewest, Msg::MeaningFewest, Msg::Waiting.into()),
        figure(Msg::FigureEffective, Msg::MeaningEffective, whole(game.effective_clicks)),
        figure(Msg::FigureCorrectness, Msg::MeaningCorrectness, decimal(game.correctness())),
        figure(Msg::FigureThroughput, Msg::MeaningThroughput, decimal(game.throughput())),
        figure(Msg::FigureEstimate, Msg::MeaningEstimate, estimate.unwrap_or(Msg::BestVacant.into())),
        figure(Msg::FigureRqp, Msg::MeaningRqp, decimal(game.rqp())),
        figure(Msg::FigureStnb, Msg::MeaningStnb, decimal(game.stnb())),
        figure(Msg::FigureOpenings, Msg::MeaningOpenings, whole(layout.openings())),
        figure(Msg::FigureIslands, Msg::MeaningIslands, whole(layout.islands())),
        figure(Msg::FigurePath, Msg::MeaningPath, whole(game.path.round() as u32)),
    ];
    // STNB compares the levels of plain squares, and nothing else.
    figures.retain(|figure| figure.name != Msg::FigureStnb || layout.size().is_plain());
    figures
}

//! The dialog that lists every game, and charts the wins.

use bevy::prelude::*;

use super::listing::{Chart, Filter, Listing, ModeFilter, Order};
use crate::{
    app::{Action, Msg, Phrase, local_date},
    board::Outcome,
    features::{
        levels::Level,
        modes::Category,
        replay::watch_stored_game,
        results::{GameResult, History, Records, time_or_ending},
    },
    layout::Room,
    storage::UnknownEntries,
    ui::{Bars, Block, Dialog, Form, Item, PushButton, Response, TableCell, TableRow},
};

const ROWS: usize = 6;
/// In a room that is narrower than this many logical pixels, a row has no space for both the date and the speed.
const NARROW: f32 = 460.0;
const OUTCOMES: [(Option<Outcome>, Msg); 4] = [
    (None, Msg::HistoryAnyResult),
    (Some(Outcome::Won), Msg::HistoryWins),
    (Some(Outcome::Lost), Msg::HistoryLosses),
    (Some(Outcome::Abandoned), Msg::HistoryGivenUp),
];
const ORDERS: [(Order, Msg); 3] =
    [(Order::Newest, Msg::HistoryNewest), (Order::Time, Msg::HistoryFastest), (Order::Speed, Msg::HistoryBySpeed)];

#[derive(Clone, Copy, Default)]
pub(super) struct HistoryPage {
    filter: Filter,
    /// The place of the first game listed.
    first: usize,
    shows_charts: bool,
}

#[derive(Clone, Copy)]
struct Columns {
    has_date: bool,
    has_speed: bool,
}

/// The listing is kept from one update to the next, so that the games are not sorted for every frame.
pub(super) fn history_form(
    In(page): In<HistoryPage>,
    (history, records, room): (Res<History>, Res<Records>, Res<Room>),
    unknown: Res<UnknownEntries>,
    mut kept: Local<Option<(Filter, Listing)>>,
) -> Form {
    let filter = page.filter;
    kept.take_if(|(listed, _)| *listed != filter || history.is_changed());
    let (_, listing) = kept.get_or_insert_with(|| (filter, Listing::new(&history, filter)));
    let show = |page| Dialog::with(history_form, page);

    let mut form = Form { is_wide: true, is_pinned: true, ..Form::new(Msg::HistoryTitle) };
    let lists = filter_lists(filter, |filter| show(HistoryPage { filter, first: 0, ..page }));
    let choices = lists.map(|list| form.add_button(list)).into();
    form.blocks.extend([Block::Choices(choices), Block::Text(rates(listing))]);
    form.blocks
        .extend((unknown.0 > 0).then(|| Block::Note(Msg::HistoryUnknown.phrase().number("count", unknown.0 as f64))));
    let mut explains_speed = true;
    if page.shows_charts {
        form.blocks.extend([charts(Msg::ChartTimes, &listing.times), charts(Msg::ChartSpeeds, &listing.speeds)]);
    } else {
        let total = listing.games.len();
        let last_page = total.saturating_sub(1) / ROWS * ROWS;
        let caption = Msg::HistoryPage
            .phrase()
            .text("page", page.first / ROWS + 1)
            .text("pages", last_page / ROWS + 1)
            .number("games", total as f64);
        form.add_pager(
            caption,
            show(HistoryPage { first: page.first.checked_sub(ROWS).unwrap_or(last_page), ..page }),
            show(HistoryPage { first: if page.first < last_page { page.first + ROWS } else { 0 }, ..page }),
        );
        let is_narrow = room.size().x < room.physical(NARROW);
        let columns = Columns {
            has_date: !is_narrow || filter.order != Order::Speed,
            has_speed: !is_narrow || filter.order == Order::Speed,
        };
        explains_speed = columns.has_speed;
        let games = listing.games.iter().skip(page.first).take(ROWS);
        let rows = games.map(|game| game_row(&mut form, game, &records, columns)).collect();
        form.blocks.push(Block::Table(rows));
    }
    form.blocks.extend(explains_speed.then(|| Block::Note(Msg::HistorySpeedMeaning.into())));
    let other_view = if page.shows_charts { Msg::ButtonList } else { Msg::ButtonCharts };
    let switch_view = show(HistoryPage { shows_charts: !page.shows_charts, ..page });
    form.buttons([(Msg::ButtonOk, Response::Close), (other_view, switch_view.into())])
}

/// A list for each part of the filter. `show` gives the dialog with another filter.
fn filter_lists(filter: Filter, show: impl Fn(Filter) -> Dialog) -> [PushButton; 4] {
    let levels: Vec<_> =
        [(None, Msg::HistoryAnyLevel)].into_iter().chain(Level::ALL.map(|level| (Some(level), level.name()))).collect();
    let modes: Vec<_> = [(None, Msg::HistoryAnyMode)]
        .into_iter()
        .chain(Category::ALL.map(|category| (Some(ModeFilter::Counted(category)), category.name())))
        .chain([(Some(ModeFilter::Practice), Msg::PracticeTitle)])
        .collect();
    [
        list(Msg::HistoryLevel, &levels, filter.level, |level| show(Filter { level, ..filter })),
        list(Msg::HistoryMode, &modes, filter.mode, |mode| show(Filter { mode, ..filter })),
        list(Msg::HistoryResult, &OUTCOMES, filter.outcome, |outcome| show(Filter { outcome, ..filter })),
        list(Msg::HistoryOrder, &ORDERS, filter.order, |order| show(Filter { order, ..filter })),
    ]
}

fn list<T: Copy + PartialEq>(name: Msg, choices: &[(T, Msg)], current: T, show: impl Fn(T) -> Dialog) -> PushButton {
    let item = |&(choice, label): &(T, Msg)| Item::new(label, show(choice)).ticked(choice == current);
    PushButton::drop_down(name, choices.iter().map(item).collect())
}

fn rates(listing: &Listing) -> Phrase {
    if listing.counted == 0 {
        return if listing.games.is_empty() { Msg::HistoryEmpty } else { Msg::HistoryOnlyPractice }.into();
    }
    let percent = 100.0 * f64::from(listing.wins) / f64::from(listing.counted);
    let counts = Msg::HistoryRates.phrase().number("wins", listing.wins).number("games", listing.counted);
    counts.text("percent", format!("{percent:.1}")).number("streak", listing.streak).number("best", listing.best_streak)
}

fn game_row(form: &mut Form, game: &GameResult, records: &Records, columns: Columns) -> TableRow {
    let is_record = records.is_record(game);
    let result = match game.practice.then_some(Msg::HistoryPractised).or(is_record.then_some(Msg::HistoryRecord)) {
        Some(remark) => remark.phrase().nested("result", time_or_ending(game)),
        None => time_or_ending(game),
    };
    let speed = game
        .speed()
        .map_or(Msg::BestVacant.into(), |speed| Msg::HistorySpeed.phrase().text("speed", format!("{speed:.2}")));
    let watch = PushButton::new(Msg::ButtonWatch, Action::run_with(watch_stored_game, *game)).spoken(Msg::ButtonReview);
    let size = match Level::of(game.size) {
        Level::Custom => {
            Phrase::verbatim(format!("{}×{}/{}", game.size.columns(), game.size.rows(), game.size.mines()))
        }
        level => level.name().into(),
    };
    let cells = [
        Some(TableCell::Control(form.add_button(watch))),
        columns.has_date.then(|| TableCell::Figure(Phrase::verbatim(local_date(game.ended)))),
        Some(TableCell::Words(size)),
        Some(TableCell::Words(result)),
        columns.has_speed.then_some(TableCell::Figure(speed)),
    ];
    TableRow { cells: cells.into_iter().flatten().collect(), stands_out: is_record }
}

fn charts(name: Msg, chart: &Chart) -> Block {
    let figure = |value: f64| format!("{value:.2}");
    let trend = Msg::ChartTrend.phrase().text("top", figure(chart.highest_mean));
    let spread = Msg::ChartSpread.phrase().text("least", figure(chart.least)).text("most", figure(chart.most));
    let bars =
        |caption: Phrase, heights: &[f32]| Bars { caption: caption.nested("name", name), heights: heights.into() };
    Block::Charts(vec![bars(trend, &chart.trend), bars(spread, &chart.spread)])
}

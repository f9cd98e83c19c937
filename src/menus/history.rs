//! The dialog that lists every game, and charts the wins.

use super::{
    best_times,
    command::{Command, Context, Dialog, HistoryPage},
    form::{Bars, Block, Control, Form, TableCell, TableRow},
};
use crate::{
    actions::Action,
    clock::local_date,
    history::{Chart, Filter, LevelFilter, Listing, ModeFilter, Order},
    records::{GameResult, Outcome},
    texts::{Msg, Phrase},
};

const ROWS: usize = 6;
const LEVELS: [(Option<LevelFilter>, Msg); 5] = [
    (None, Msg::HistoryAnyLevel),
    (Some(LevelFilter::Beginner), Msg::LevelBeginner),
    (Some(LevelFilter::Intermediate), Msg::LevelIntermediate),
    (Some(LevelFilter::Expert), Msg::LevelExpert),
    (Some(LevelFilter::Custom), Msg::LevelCustom),
];
const MODES: [(Option<ModeFilter>, Msg); 5] = [
    (None, Msg::HistoryAnyMode),
    (Some(ModeFilter::Ordinary), Msg::HistoryOrdinary),
    (Some(ModeFilter::NoGuess), Msg::HistoryNoGuess),
    (Some(ModeFilter::Daily), Msg::HistoryDaily),
    (Some(ModeFilter::Practice), Msg::PracticeTitle),
];
const OUTCOMES: [(Option<Outcome>, Msg); 4] = [
    (None, Msg::HistoryAnyResult),
    (Some(Outcome::Won), Msg::HistoryWins),
    (Some(Outcome::Lost), Msg::HistoryLosses),
    (Some(Outcome::Abandoned), Msg::HistoryGivenUp),
];
const ORDERS: [(Order, Msg); 3] =
    [(Order::Newest, Msg::HistoryNewest), (Order::Time, Msg::HistoryFastest), (Order::Speed, Msg::HistoryBySpeed)];

pub(super) fn form(context: &Context, page: HistoryPage) -> Form {
    let (listing, filter) = (&context.listing.listing, page.filter);
    let mut form = Form { is_wide: true, ..Form::new(context, Msg::HistoryTitle) };
    let mut button = |name: Msg, command| form.add(Control::Button { label: context.texts.say(name), command });
    let show = |page| Command::Show(Dialog::History(page));
    let filtered = |filter| show(HistoryPage { filter, first: 0, ..page });

    let (level, mode, outcome, order) = (
        cycle(&LEVELS, filter.level),
        cycle(&MODES, filter.mode),
        cycle(&OUTCOMES, filter.outcome),
        cycle(&ORDERS, filter.order),
    );
    let mut blocks = vec![
        Block::Choices(vec![
            button(level.name, filtered(Filter { level: level.next, ..filter })),
            button(mode.name, filtered(Filter { mode: mode.next, ..filter })),
            button(outcome.name, filtered(Filter { outcome: outcome.next, ..filter })),
            button(order.name, filtered(Filter { order: order.next, ..filter })),
        ]),
        Block::Text(context.texts.say(rates(listing))),
    ];
    if page.shows_charts {
        blocks.extend([
            charts(context, Msg::ChartTimes, &listing.times),
            charts(context, Msg::ChartSpeeds, &listing.speeds),
        ]);
    } else {
        let total = listing.games.len();
        let last_page = total.saturating_sub(1) / ROWS * ROWS;
        let previous = button(
            Msg::ButtonPrevious,
            show(HistoryPage { first: page.first.checked_sub(ROWS).unwrap_or(last_page), ..page }),
        );
        let next = button(
            Msg::ButtonNext,
            show(HistoryPage { first: if page.first < last_page { page.first + ROWS } else { 0 }, ..page }),
        );
        let caption = Msg::HistoryPage
            .phrase()
            .text("page", page.first / ROWS + 1)
            .text("pages", last_page / ROWS + 1)
            .text("games", total);
        blocks.push(Block::Pager { caption: context.texts.say(caption), previous, next });
        let watchable =
            |game: &GameResult| row(context, game, button(Msg::ButtonWatch, Command::Do(Action::WatchStored(game.id))));
        blocks.push(Block::Table(listing.games.iter().skip(page.first).take(ROWS).map(watchable).collect()));
    }
    let other_view = if page.shows_charts { Msg::ButtonList } else { Msg::ButtonCharts };
    Form { blocks, is_pinned: true, ..form }.buttons(
        context,
        [(Msg::ButtonOk, Command::Close), (other_view, show(HistoryPage { shows_charts: !page.shows_charts, ..page }))],
    )
}

struct Cycle<T> {
    name: Msg,
    next: T,
}

fn cycle<T: Copy + PartialEq>(choices: &[(T, Msg)], current: T) -> Cycle<T> {
    let place = choices.iter().position(|&(choice, _)| choice == current).unwrap_or_default();
    Cycle { name: choices[place].1, next: choices[(place + 1) % choices.len()].0 }
}

fn rates(listing: &Listing) -> Phrase {
    if listing.counted == 0 {
        return if listing.games.is_empty() { Msg::HistoryEmpty } else { Msg::HistoryOnlyPractice }.into();
    }
    let percent = 100.0 * f64::from(listing.wins) / f64::from(listing.counted);
    let counts = Msg::HistoryRates.phrase().number("wins", listing.wins).number("games", listing.counted);
    counts.text("percent", format!("{percent:.1}")).number("streak", listing.streak).number("best", listing.best_streak)
}

fn row(context: &Context, game: &GameResult, watch: usize) -> TableRow {
    let is_record = context.records.is_record(game);
    let result = match game.practice.then_some(Msg::HistoryPractised).or(is_record.then_some(Msg::HistoryRecord)) {
        Some(remark) => remark.phrase().nested("result", best_times::time(game)),
        None => best_times::time(game),
    };
    let speed = game
        .speed()
        .map_or(Msg::BestVacant.into(), |speed| Msg::HistorySpeed.phrase().text("speed", format!("{speed:.2}")));
    let cells = vec![
        TableCell::Control(watch),
        TableCell::Figure(local_date(game.ended).to_string()),
        TableCell::Words(format!("{}×{}/{}", game.size.columns(), game.size.rows(), game.size.mines())),
        TableCell::Words(context.texts.say(result)),
        TableCell::Words(context.texts.say(speed)),
    ];
    TableRow { cells, stands_out: is_record }
}

fn charts(context: &Context, name: Msg, chart: &Chart) -> Block {
    let figure = |value: f64| format!("{value:.2}");
    let trend = Msg::ChartTrend.phrase().text("top", figure(chart.highest_mean));
    let spread = Msg::ChartSpread.phrase().text("least", figure(chart.least)).text("most", figure(chart.most));
    let bars = |caption: Phrase, heights: &Vec<f32>| Bars {
        caption: context.texts.say(caption.nested("name", name)),
        heights: heights.clone(),
    };
    Block::Charts(vec![bars(trend, &chart.trend), bars(spread, &chart.spread)])
}

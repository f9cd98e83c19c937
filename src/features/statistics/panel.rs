//! Draws the headline figures of a finished game, under everything else. A click on them opens the rest.
//!
//! They never cover the board, so with no room under it they go above the frame, or else into the menu bar.

use bevy::prelude::*;

use super::figures::{Figures, statistics_form};
use crate::{
    app::{AddSetting, AppSystems, Dismiss, Msg, switch},
    board::GameOver,
    drawing::{LINE_HEIGHT, Redrawn, label},
    features::{coach::COACH_MENU, results::ResultOnScreen},
    layout::{ExtraRoom, Geometry},
    locale::Texts,
    storage::SaveProgress,
    theme::Palette,
    ui::{AddMenu, Cards, Dialog, Item, Menu, OnPress, Style, Styles, Target, Targets},
};

// Logical pixels.
const COLUMN: f32 = 150.0;
const PADDING: f32 = 6.0;
const SWITCH_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_setting::<ShowStatistics>()
        .add_menu_items(COACH_MENU, 31, |is_on: Res<ShowStatistics>| {
            vec![Item::switch(Msg::ItemShowStatistics, &*is_on)]
        })
        .add_observer(|_: On<Dismiss>, mut figures: ResMut<Figures>| figures.is_dismissed = true)
        .add_systems(Update, draw_figures.in_set(AppSystems::Draw));
}

switch! {
    /// The headline figures show after each game.
    struct ShowStatistics, stored as "show-statistics", default true
}

#[derive(PartialEq)]
struct Panel {
    /// Names and values.
    figures: Vec<[String; 2]>,
    /// Absent in the menu bar, which has one line.
    more: Option<String>,
    saved: Option<String>,
    columns: u16,
    text: f32,
    palette: &'static Palette,
    area: Rect,
}

fn draw_figures(
    (figures, is_on, game_over): (Res<Figures>, Res<ShowStatistics>, Option<Res<State<GameOver>>>),
    (styles, texts, cards): (Styles, Res<Texts>, Res<Cards>),
    (geometry, window): (Res<Geometry>, Single<&Window>),
    targets: Targets,
    (saving, result): (Res<SaveProgress>, ResultOnScreen),
    mut room: ResMut<ExtraRoom>,
    mut drawn: Redrawn<Panel>,
) {
    let (screen, frame, Style { text, palette, .. }) = (&styles.room, geometry.frame, styles.fixed());
    let width = frame.width() as f32 / screen.scale;
    let columns =
        [6, 3, 2].into_iter().find(|&columns| f32::from(columns) * COLUMN + 2.0 * PADDING <= width).unwrap_or(1);
    let lines = (Figures::HEADLINES / usize::from(columns) + 1) as f32;
    let height = ((lines * (LINE_HEIGHT * text).ceil() + 2.0 * PADDING) * screen.scale).ceil() as i32;
    let advice = targets.area(Target::Card).filter(|_| cards.shown().is_some());
    let top = room.bottom_of_banner().max(frame.max.y).max(advice.map_or(0, |panel| panel.max.y as i32));

    let is_wanted = is_on.0 && game_over.is_some() && !figures.all.is_empty() && !figures.is_dismissed;
    let fits_under = top + height <= screen.room_below(&window);
    let needed = if is_wanted && fits_under { IVec2::Y * (top + height) } else { IVec2::ZERO };
    room.for_figures = needed;
    let is_saved = result.get().is_some_and(|result| saving.stored == Some(result.id));
    let panel = |area: Rect, count: usize, columns, more: Option<Msg>| Panel {
        figures: figures.all[..count]
            .iter()
            .map(|figure| [texts.say(figure.name), texts.say(figure.value.clone())])
            .collect(),
        more: more.map(|more| texts.say(more)),
        saved: (is_saved && width > 2.0 * COLUMN).then(|| texts.say(Msg::FiguresSaved)),
        columns,
        text,
        palette,
        area: Rect::from_corners(area.min / screen.scale, area.max / screen.scale),
    };
    let whole = |top: i32| {
        panel(
            IRect::new(frame.min.x, top, frame.max.x, top + height).as_rect(),
            Figures::HEADLINES,
            columns,
            Some(Msg::FiguresMore),
        )
    };
    let panel = match is_wanted {
        false => None,
        true if fits_under => Some(whole(top)),
        true if frame.min.y - height >= screen.menu_bar().y => Some(whole(frame.min.y - height)),
        true => gap_in_bar(&targets, screen.width_of(&geometry) as f32 - SWITCH_WIDTH * screen.scale).and_then(|gap| {
            let count = ((gap.width() / screen.scale / COLUMN) as usize).min(Figures::HEADLINES);
            (count > 0).then(|| panel(gap, count, count as u16, None))
        }),
    };
    drawn.show(panel, Panel::spawn);
}

/// Between the last title and the switch, in physical pixels.
fn gap_in_bar(targets: &Targets, right: f32) -> Option<Rect> {
    let title = targets.area(Target::Title(Menu::HELP)).filter(|title| title.max.x < right)?;
    Some(Rect::new(title.max.x, title.min.y, right, title.max.y))
}

impl Panel {
    fn spawn(&self, root: &mut EntityCommands) {
        let grid = Node {
            position_type: PositionType::Absolute,
            left: px(self.area.min.x),
            top: px(self.area.min.y),
            width: px(self.area.width()),
            height: px(self.area.height()),
            display: Display::Grid,
            grid_template_columns: RepeatedGridTrack::flex(self.columns, 1.0),
            padding: UiRect::horizontal(px(8)),
            align_content: AlignContent::Center,
            border: UiRect::all(px(1)),
            column_gap: px(18),
            ..default()
        };
        let target = Target::Pressable(root.id());
        root.insert((
            target,
            OnPress(Dialog::new(statistics_form).into()),
            grid,
            BackgroundColor(self.palette.panel),
            BorderColor::all(self.palette.rule),
            GlobalZIndex(if self.more.is_some() { 0 } else { 3 }),
        ));
        // On one line, a value at the far end would seem to belong to the next name.
        let justify_content =
            if self.columns < 4 && self.more.is_some() { JustifyContent::SpaceBetween } else { JustifyContent::Center };
        for [name, value] in &self.figures {
            let pair = children![
                label(name.clone(), self.text, self.palette.faint_ink),
                label(value.clone(), self.text, self.palette.ink)
            ];
            root.with_child((Node { justify_content, column_gap: px(6), ..default() }, pair));
        }
        let Some(more) = &self.more else { return };
        let last_row = Node {
            grid_column: GridPlacement::start_end(1, -1),
            justify_content: JustifyContent::SpaceBetween,
            ..default()
        };
        let saved = label(self.saved.clone().unwrap_or_default(), self.text, self.palette.faint_ink);
        root.with_child((last_row, children![saved, label(more.clone(), self.text, self.palette.heading)]));
    }
}

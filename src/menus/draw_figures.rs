//! Draws the headline figures of a finished game, under everything else. A click on them opens the rest.
//!
//! They never cover the board, so with no room under it they go above the frame, or else into the menu bar.

use bevy::prelude::*;

use super::{
    command::{Context, Menu},
    style::Style,
    targets::{Target, Targets},
};
use crate::{
    notices::Saving,
    schedule::Step,
    statistics::Figures,
    texts::Msg,
    theme::Palette,
    view::{ExtraRoom, Geometry, LINE_HEIGHT, Redrawn, label},
};

// Logical pixels.
const COLUMN: f32 = 150.0;
const PADDING: f32 = 6.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, draw_figures.in_set(Step::Draw));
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
    context: Context,
    geometry: Res<Geometry>,
    window: Single<&Window>,
    targets: Targets,
    saving: Res<Saving>,
    mut room: ResMut<ExtraRoom>,
    mut drawn: Redrawn<Panel>,
) {
    let (screen, frame, figures) = (&context.screen, geometry.frame, &context.figures);
    let text = Style::fixed(&context).text;
    let width = frame.width() as f32 / screen.scale;
    let columns =
        [6, 3, 2].into_iter().find(|&columns| f32::from(columns) * COLUMN + 2.0 * PADDING <= width).unwrap_or(1);
    let lines = (Figures::HEADLINES / usize::from(columns) + 1) as f32;
    let height = ((lines * (LINE_HEIGHT * text).ceil() + 2.0 * PADDING) * screen.scale).ceil() as i32;
    let advice = targets.area(Target::Advice).filter(|_| !context.advice.sentences.is_empty());
    let top = room.bottom_of_banner().max(frame.max.y).max(advice.map_or(0, |panel| panel.max.y as i32));

    let is_wanted = context.settings.show_statistics && !figures.all.is_empty() && !figures.is_dismissed;
    let fits_under = top + height <= screen.room_below(&window);
    let needed = if is_wanted && fits_under { IVec2::Y * (top + height) } else { IVec2::ZERO };
    room.for_figures = needed;
    let is_saved = context.session.result.is_some_and(|result| saving.stored == Some(result.id));
    let panel = |area: Rect, count: usize, columns, more: Option<Msg>| Panel {
        figures: figures.all[..count]
            .iter()
            .map(|figure| [context.texts.say(figure.name), context.texts.say(figure.value.clone())])
            .collect(),
        more: more.map(|more| context.texts.say(more)),
        saved: (is_saved && width > 2.0 * COLUMN).then(|| context.texts.say(Msg::FiguresSaved)),
        columns,
        text,
        palette: context.look.palette,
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
        true => gap_in_bar(&targets).and_then(|gap| {
            let count = ((gap.width() / screen.scale / COLUMN) as usize).min(Figures::HEADLINES);
            (count > 0).then(|| panel(gap, count, count as u16, None))
        }),
    };
    drawn.show(panel, Panel::spawn);
}

/// Between the last title and the switch, in physical pixels.
fn gap_in_bar(targets: &Targets) -> Option<Rect> {
    let (title, switch) = (targets.area(Target::Title(Menu::Help))?, targets.area(Target::Switch)?);
    Some(Rect::new(title.max.x, title.min.y, switch.min.x, title.max.y))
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
        root.insert((
            Target::Figures,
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

//! Draws a [`Chart`].

use bevy::prelude::*;

use super::{Chart, Reading, Series, SeriesLook};
use crate::{
    theme::Palette,
    ui::{
        Target,
        paint::{Painter, absolute, column, disc, panel, row, sized},
    },
};

// These lengths are in logical pixels.
const PLOT_HEIGHT: f32 = 116.0;
const PADDING: f32 = 8.0;
const LABEL_WIDTH: f32 = 38.0;
const LABEL_SIZE: f32 = 11.0;
const LINE_WIDTH: f32 = 2.0;
const DOT: f32 = 4.0;

pub(crate) struct ChartPainter<'a, 'b, 'w> {
    pub chart: &'a Chart,
    pub target: Target,
    /// The width with the labels and the frame, in logical pixels.
    pub width: f32,
    pub reading: Option<&'a Reading>,
    pub painter: &'a Painter<'b, 'w>,
}

impl ChartPainter<'_, '_, '_> {
    pub(crate) fn spawn(&self, parent: &mut ChildSpawnerCommands) {
        let size = self.plot_size();
        let margin = UiRect::new(px(LABEL_WIDTH), px(0), px(0.7 * LABEL_SIZE), px(1.5 * LABEL_SIZE));
        let sheet = Node {
            width: px(self.width),
            flex_shrink: 0.0,
            padding: UiRect::axes(px(PADDING), px(5)),
            justify_content: JustifyContent::SpaceBetween,
            ..column(2.0)
        };
        parent.spawn(panel(self.painter.style, sheet)).with_children(|sheet| {
            self.spawn_caption(sheet);
            let plot = Node { width: px(size.x), height: px(size.y), flex_shrink: 0.0, margin, ..default() };
            sheet.spawn((self.target, plot)).with_children(|plot| {
                self.spawn_axes(plot);
                self.chart.series.iter().for_each(|series| self.spawn_series(plot, series));
                self.reading.iter().for_each(|reading| self.spawn_reading(plot, reading));
            });
        });
    }

    fn plot_size(&self) -> Vec2 {
        Vec2::new((self.width - LABEL_WIDTH - 2.0 * (PADDING + LINE_WIDTH)).max(1.0), PLOT_HEIGHT)
    }

    fn palette(&self) -> &'static Palette {
        self.painter.style.palette
    }

    fn colour(&self, look: SeriesLook) -> Color {
        match look {
            SeriesLook::Line | SeriesLook::Bars => self.palette().selection,
            SeriesLook::Record => self.palette().gold,
            SeriesLook::Dots => self.palette().selection.with_alpha(0.65),
        }
    }

    fn spawn_caption(&self, sheet: &mut ChildSpawnerCommands) {
        let (painter, palette) = (self.painter, self.palette());
        let wrapping = Node { flex_wrap: FlexWrap::Wrap, column_gap: px(12), ..row(JustifyContent::Start) };
        sheet.spawn(wrapping).with_children(|line| {
            line.spawn(painter.paragraph(&self.chart.caption, 13.0, palette.ink));
            for Series { look, name, .. } in &self.chart.series {
                let Some(name) = name else { continue };
                let sample = (sized(12.0, LINE_WIDTH), BackgroundColor(self.colour(*look)));
                let name = painter.line(name, LABEL_SIZE, palette.faint_ink);
                line.spawn((Node { column_gap: px(4), ..row(JustifyContent::Start) }, children![sample, name]));
            }
        });
    }

    fn spawn_axes(&self, plot: &mut ChildSpawnerCommands) {
        let (chart, palette) = (self.chart, self.palette());
        let tick_label = |text| self.painter.line(text, LABEL_SIZE, palette.faint_ink);
        for tick in &chart.up.ticks {
            let bottom = percent(100.0 * chart.up.share(tick.value));
            let rule =
                Node { bottom, width: percent(100), height: px(1), align_items: AlignItems::Center, ..absolute() };
            let beside = Node { right: percent(100), padding: UiRect::right(px(4)), ..absolute() };
            let colour = BackgroundColor(palette.rule.with_alpha(0.6));
            plot.spawn((rule, colour, children![(beside, children![tick_label(&tick.label)])]));
        }
        for tick in &chart.across.ticks {
            // A label at either end keeps inside the plot's width.
            let share = chart.across.share(tick.value);
            let under =
                Node { left: percent(100.0 * share), top: percent(100), padding: UiRect::top(px(2)), ..absolute() };
            let shift = if (0.1..0.9).contains(&share) { 0.5 } else { share };
            let centred = UiTransform::from_translation(Val2::new(percent(-100.0 * shift), px(0)));
            plot.spawn((under, centred, children![tick_label(&tick.label)]));
        }
    }

    fn pixel_of(&self, share: Vec2) -> Vec2 {
        share.with_y(1.0 - share.y) * self.plot_size()
    }

    fn spawn_series(&self, plot: &mut ChildSpawnerCommands, series: &Series) {
        let places: Vec<Vec2> = series.points.iter().map(|&point| self.pixel_of(self.chart.place(point))).collect();
        let (colour, size) = (BackgroundColor(self.colour(series.look)), self.plot_size());
        match series.look {
            SeriesLook::Dots => places.iter().for_each(|&place| _ = plot.spawn((dot(place, DOT), colour))),
            SeriesLook::Line | SeriesLook::Record => {
                places.windows(2).for_each(|ends| _ = plot.spawn((piece_of_line(ends[0], ends[1]), colour)));
            }
            SeriesLook::Bars => {
                let width = (size.x / places.len() as f32 - 2.0).max(1.0);
                for place in places {
                    let (left, height) = (px(place.x - width / 2.0), px(size.y - place.y));
                    plot.spawn((Node { left, bottom: px(0), width: px(width), height, ..absolute() }, colour));
                }
            }
        }
    }

    /// The words lie on the side of the point that has more room, and keep inside the plot's width.
    fn spawn_reading(&self, plot: &mut ChildSpawnerCommands, reading: &Reading) {
        let (palette, share) = (self.palette(), self.chart.place(reading.point));
        let place = self.pixel_of(share);
        plot.spawn((dot(place, 2.0 * DOT), BackgroundColor(palette.ink)));
        let bubble = Node {
            left: px(place.x),
            top: px(place.y + if share.y > 0.6 { 8.0 } else { -28.0 }),
            padding: UiRect::axes(px(6), px(2)),
            border_radius: BorderRadius::all(px(4)),
            ..absolute()
        };
        let inside = UiTransform::from_translation(Val2::new(percent(-100.0 * share.x), px(0)));
        let words = self.painter.line(&reading.label, 12.0, palette.paper);
        plot.spawn((bubble, inside, BackgroundColor(palette.ink), children![words]));
    }
}

fn dot(centre: Vec2, side: f32) -> Node {
    let corner = centre - side / 2.0;
    Node { position_type: PositionType::Absolute, left: px(corner.x), top: px(corner.y), ..disc(side) }
}

/// A piece of a line is a thin node that is turned and moved into place.
fn piece_of_line(from: Vec2, to: Vec2) -> impl Bundle {
    let size = Vec2::new((from.distance(to) + LINE_WIDTH).round(), LINE_WIDTH);
    let corner = from.midpoint(to) - size / 2.0;
    let node = Node { width: px(size.x), ..dot(Vec2::splat(LINE_WIDTH / 2.0), LINE_WIDTH) };
    let rotation = Rot2::radians((to - from).to_angle());
    (node, UiTransform { translation: Val2::px(corner.x, corner.y), rotation, ..default() })
}

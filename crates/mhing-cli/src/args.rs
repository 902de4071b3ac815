//! The command line as typed. Help and shell completions come from these definitions.

use std::ffi::OsStr;
use std::path::PathBuf;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint};
use mhing::{ChanceOptions, Dialect, Error, Notation, Preset, Shape, Switches};

use crate::circumstances::CircumstanceOptions;

pub const PROMPT: &str = "\
Type one hand a line, such as 123m456p789s1122z or c2 c3 mh ww. Ctrl-D ends; mhing --help says more.
";

const GUIDE: &str = "\
Examples:
  mhing distance c2 c3 c5 c5 c5 ww dw mh mh b4 b5 d7 d9
  mhing 234578m1689p357s1z --rules riichi
  mhing '13m456p789s11z [2222m] / 4z99p' --rules mahjong --wild 7z
  mhing 2345789m16p35778s --rules sichuan --avoid dots
  mhing chance 234578m1689p357s1z --rules riichi --draws 12
  mhing chance '23456m1223p5789s1z | riichi' --rules riichi --points
  mhing score '234567m234p23455s | win=4s riichi' --rules riichi
  mhing '123m123p12499s [789p]' --rules riichi --worth 1
  mhing aims 123m567p789s2359s --rules mcr
  mhing claim 1199m456p23789s9p --rules mahjong --offered 1m
  mhing review game.json --player 0
  mhing --input majiang m23p456z11,s7-89,z2222 --rules riichi --indicators 4m
  mhing distance --file hands.csv --shanten

Presets:
  unlimited  endless copies and jokers; four sets and a pair (TopCoder's Mhing)
  boxed      4 of each kind and 6 jokers; also nothing-connects
  mahjong    4 of each kind
  riichi     4 of each kind; also seven-pairs and thirteen-orphans
  sanma      riichi without characters 2-8
  mcr        Chinese Official: also any-seven-pairs, thirteen-orphans and the knitted shapes
  sichuan    4 of each suited kind; also any-seven-pairs. Name the void suit with --avoid
  hongzhong  4 of each suited kind, and 4 red dragons that are wild

Notations (a line is HAND [MELD] (CONCEALED KONG) / SEEN | CIRCUMSTANCES):
  Mhing names  c1-c9 d1-d9 b1-b9, we ws ww wn, dw dg dr, and mh for a joker
  MPSZ         123m456p789s, 1z-7z or E S W N P F C, 0m for a red five, j or *
  Chinese      123万456筒789条 東南西北白發中, or words such as 红中 and 百搭
  Japanese     一二三④⑤⑥789 赤5m
  Unicode      🀇 🀈 🀉 🀀 🀪

Exit status: 0; 1 if any hand or file was bad; 2 for wrong usage.";

/// How far is this hand from winning, and what should I do about it?
///
/// For Mhing and mahjong, with jokers. `mhing HAND` is short for `mhing explain HAND`.
#[derive(Parser)]
#[command(name = "mhing", bin_name = "mhing", version, after_help = GUIDE, args_conflicts_with_subcommands = true, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    pub format: Format,
    #[command(flatten)]
    pub goal: Goal,
}

#[derive(Subcommand)]
pub enum Command {
    /// The fewest cards to draw to win, or `none`
    #[command(after_help = GUIDE)]
    Distance {
        #[command(flatten)]
        common: Common,
        /// Print the distance less one, as mahjong players count
        #[arg(long)]
        shanten: bool,
        #[command(flatten)]
        goal: Goal,
    },
    /// The distance, a route, and useful cards or ranked discards
    #[command(after_help = GUIDE)]
    Explain {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        format: Format,
        #[command(flatten)]
        goal: Goal,
    },
    /// The chance to win by your own draws, and each discard's. This is solitaire: no opponents or claims
    #[command(after_help = GUIDE)]
    Chance {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        format: Format,
        /// The draws that are left, 1 to 40
        #[arg(long, value_name = "N", default_value_t = ChanceOptions::default().draws())]
        draws: u32,
        /// The budget of work for an estimate, 1 to 1000. The same effort gives the same result
        #[arg(long, value_name = "N", default_value_t = ChanceOptions::default().effort())]
        effort: u32,
        /// Give the exact best-play value, or fail if that is out of reach
        #[arg(long)]
        exact: bool,
        /// Count only legal wins, and rank discards by their average points, under boxed, unlimited, riichi, sanma or mcr
        #[arg(long)]
        points: bool,
    },
    /// A finished hand's value, patterns and points, under boxed, unlimited, riichi, sanma or mcr
    #[command(after_help = GUIDE)]
    Score {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        format: Format,
    },
    /// The most that the hand can be worth at each distance, with a route to it
    #[command(after_help = GUIDE)]
    Aims {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        format: Format,
        /// The greatest distance to look at [default: two beyond the nearest finished hand]
        #[arg(long, value_name = "D")]
        within: Option<u32>,
    },
    /// Whether to claim the --offered card, and how. Without one, the cards worth claiming, or your own kongs
    #[command(after_help = GUIDE)]
    Claim {
        #[command(flatten)]
        common: Common,
        #[command(flatten)]
        format: Format,
        #[command(flatten)]
        goal: Goal,
        /// With --json, also search for what stands between each claim and a legal win, as the text always does
        #[arg(long)]
        warn: bool,
    },
    /// Each discard of recorded riichi games beside the fastest one. It reads mjai and Tenhou's JSON, plain or gzipped
    Review(ReviewOptions),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Common {
    /// One hand, in any number of words. Without it, each line of the input is a hand
    pub hand: Vec<String>,
    /// Read hands from this file instead of standard input
    #[arg(long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "hand")]
    pub file: Option<PathBuf>,
    /// How the hands are written, if not in the notations below
    #[arg(long, value_name = "DIALECT", default_value_t, ignore_case = true, value_parser = dialects())]
    pub input: Dialect,
    /// Cards out of reach, added to every position
    #[arg(long, value_name = "CARDS")]
    pub seen: Vec<String>,
    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub threads: Option<u16>,

    /// The deck and its winning shapes [default: unlimited]
    #[arg(long, value_name = "PRESET", value_parser = PresetParser, help_heading = "Rules")]
    pub rules: Option<Preset>,
    /// The jokers in a finite deck, 0 to 24
    #[arg(long, value_name = "N", help_heading = "Rules")]
    pub jokers: Option<u8>,
    /// Make every copy of these kinds a joker
    #[arg(long, value_name = "CARDS", help_heading = "Rules")]
    pub wild: Vec<String>,
    /// Take kinds out of the deck: cards, honours, winds, dragons, terminals, simples, characters, dots or bamboo
    #[arg(long, value_name = "CARDS", help_heading = "Rules")]
    pub without: Vec<String>,
    /// Keep kinds out of the finished hand, as Sichuan's void suit is. It takes the words of --without
    #[arg(long, value_name = "CARDS", help_heading = "Rules")]
    pub avoid: Vec<String>,
    /// Replace the winning shapes
    #[arg(long, value_name = "A,B", value_delimiter = ',', ignore_case = true, help_heading = "Rules")]
    #[arg(value_parser = one_of(Shape::ALL, Shape::name))]
    pub shapes: Vec<Shape>,
    /// Allow no kind more than four times, counting what jokers stand for
    #[arg(long, help_heading = "Rules")]
    pub no_fifth_copy: bool,

    #[command(flatten)]
    pub circumstances: CircumstanceOptions,
}

#[derive(Args)]
pub struct ReviewOptions {
    /// The logs, or - for standard input
    #[arg(value_name = "LOG", required = true, value_hint = ValueHint::FilePath)]
    pub logs: Vec<PathBuf>,
    /// Keep only this player's discards, 0 to 3
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(0..=mhing_logs::PLAYERS as i64 - 1))]
    pub player: Option<u8>,
    /// Print one JSON object a discard
    #[arg(long)]
    pub json: bool,
    /// Print the position before each discard, as a line that the other commands read
    #[arg(long, conflicts_with = "json")]
    pub positions: bool,
    /// How to write cards [default: mpsz, or mhing in JSON]
    #[arg(long, ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    pub notation: Option<Notation>,
    /// The most threads to use [default: all cores]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// A log has its own rules, so this changes nothing
    #[arg(long, value_name = "PRESET", value_parser = ["riichi"])]
    pub rules: Option<String>,
}

#[derive(Args, Default)]
pub struct Goal {
    /// Count only finished hands worth at least this many credits, han or fan
    #[arg(long, value_name = "N")]
    pub worth: Option<u32>,
}

#[derive(Args, Clone, Copy)]
pub struct Format {
    /// Print one JSON object a hand
    #[arg(long)]
    pub json: bool,
    /// How to write cards [default: as typed, or mhing in JSON]
    #[arg(long, ignore_case = true, value_parser = one_of(Notation::ALL, Notation::name))]
    pub notation: Option<Notation>,
}

fn dialects() -> impl TypedValueParser<Value = Dialect> {
    let described = Dialect::ALL.iter().map(|dialect| PossibleValue::new(dialect.name()).help(dialect.about()));
    PossibleValuesParser::new(described).try_map(|text| text.parse::<Dialect>())
}

/// Lists the presets for help and completions, but leaves the error to the library, which knows what people try.
#[derive(Clone)]
struct PresetParser;

impl TypedValueParser for PresetParser {
    type Value = Preset;

    fn parse_ref(&self, command: &clap::Command, arg: Option<&clap::Arg>, name: &OsStr) -> Result<Preset, clap::Error> {
        Switches::preset.parse_ref(command, arg, name)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Preset::ALL.iter().map(|preset| PossibleValue::new(preset.name()))))
    }
}

fn one_of<T>(all: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: FromStr<Err = Error> + Copy + Send + Sync,
{
    PossibleValuesParser::new(all.iter().map(|&value| name(value))).try_map(|text| text.parse::<T>())
}

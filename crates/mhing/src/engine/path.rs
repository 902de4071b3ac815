//! The ways to an answer, by name, so that tests can switch each off and ask which were taken.

/// One way to an answer. `docs/algorithm.md` describes each.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Path {
    Kernel,
    HandAlone,
    ProfileTables,
    LimitTables,
    PlentyTables,
    ClosedForm,
    Sweep,
    Solver,
}

/// The fast paths that may be used. The solver always may.
#[derive(Clone, Copy)]
pub(crate) struct Paths(u8);

impl Paths {
    pub(crate) const ALL: Paths = Paths(u8::MAX);

    #[cfg(feature = "unstable")]
    pub(crate) fn without(self, path: Path) -> Paths {
        Paths(self.0 & !(1 << path as u8))
    }

    #[inline(always)]
    pub(super) fn allow(self, path: Path) -> bool {
        self.0 >> path as u8 & 1 == 1
    }
}

/// Is told each path that gives part of an answer.
pub(crate) trait Trace: Copy {
    fn took(self, path: Path);
}

/// What every real query passes. It compiles to nothing.
#[derive(Clone, Copy)]
pub(crate) struct Untraced;

impl Trace for Untraced {
    #[inline(always)]
    fn took(self, _: Path) {}
}

impl<F: Fn(Path)> Trace for &F {
    fn took(self, path: Path) {
        self(path);
    }
}

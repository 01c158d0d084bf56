//! Every test over the differential check, in one binary so that they link once and run together.

mod differential;
mod effort;
mod exhaustive;
mod generator;
mod laws;
mod mistakes;
mod reading;
mod replay;

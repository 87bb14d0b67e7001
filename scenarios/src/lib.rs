//! Scenario files, the director, the conversation and playtesting for Recount.

mod computer;
mod daily;
mod guessing;
mod imports;
mod routes;
mod steps;
mod time_attack;

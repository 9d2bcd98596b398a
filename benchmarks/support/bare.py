"""The baseline server: a FastAPI handler that durably commits one row a request. `PORT FILE`."""

import sqlite3
import sys

import uvicorn
from fastapi import FastAPI
from pydantic import BaseModel

app = FastAPI()


class Move(BaseModel):
    number: int
    move: str


@app.get("/healthz")
async def health() -> None:
    return None


@app.post("/moves")
async def store(body: Move) -> dict[str, int]:
    with database:
        database.execute("INSERT INTO moves VALUES (?, ?)", (body.number, body.move))
    return {"number": body.number}


if __name__ == "__main__":
    database = sqlite3.connect(sys.argv[2])
    database.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (number, move)"
    )
    uvicorn.run(app, port=int(sys.argv[1]), log_level="warning", access_log=False)

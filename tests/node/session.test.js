import assert from "node:assert/strict";
import { test } from "node:test";
import { Problem, Session } from "../../target/www/insides.js";
import { FakeClock, fakeSource } from "../fake-source.js";

function start(attributes, slices) {
  const clock = new FakeClock();
  const refuse = (text) => new Problem(() => text);
  const open = (rules) => fakeSource(rules, { clock, slices, refuse });
  const session = new Session(open, { changed() {}, moved() {} }, clock);
  const set = (changes) => {
    for (const [name, text] of Object.entries(changes)) session.read(name, text);
    return session.apply();
  };
  const messages = () => [...session.problems.values()].map(({ message }) => message);
  return { session, clock, set, messages, player: set(attributes) };
}

test("settings apply together, in any order, and a near moment is reached at once", () => {
  const { player, set } = start({ at: "solution:3", n: "5" });
  assert.equal(player.scene.solutions, 3);
  assert.equal(set({ speed: "8" }), player);
  assert.equal(set({ n: "6" }).scene.n, 6);
  assert.ok(player.source.isFreed);
});

for (const [name, command, step, playing] of [
  ["seek", ({ session }) => session.seek(50), 50, false],
  ["step", ({ session }) => session.player.step(), 1, false],
  ["play", ({ session }) => session.player.play(), 0, true],
]) {
  test(`${name} wins over the settings before it, while the range is still being found`, async () => {
    const setUp = start({ n: "5", to: "100" }, { 100: 3 });
    const player = setUp.set({ n: "6" });
    command(setUp);
    await setUp.clock.runTasks(5);
    assert.deepEqual(
      [player.scene.step, player.playing, player.seeking],
      [step, playing, undefined],
    );
  });
}

for (const name of ["at", "from", "to"]) {
  test(`a far ${name} shows progress, and cancelling it ends the work`, async () => {
    const { session, player, clock } = start({ [name]: "20", autoplay: "" }, { 20: 1e9 });
    await clock.runTasks(3);
    assert.ok(session.isSettling && player.seeking.job.isNoticeable);
    assert.equal(player.seeking.job.progress.step, 3);
    player.pause();
    await clock.runTasks();
    assert.equal(await session.settled, false);
    assert.deepEqual([player.source.seeks, player.playing, player.scene.step], [0, false, 0]);
  });
}

test("a new range replaces the search for the old one, but not a seek", async () => {
  const { session, player, clock, set } = start({ to: "20" }, { 20: 1e9, 30: 2 });
  set({ to: "10" });
  assert.deepEqual([player.seeking, player.range.last], [undefined, 10]);
  const seek = session.seek(30);
  set({ to: "40" });
  await clock.runTasks(3);
  await seek;
  assert.equal(player.scene.step, 30);
});

test("start means from, and a range that is missing or empty is named", async () => {
  const { session, player, set, messages } = start({ from: "4", at: "9" });
  await session.seek("start");
  assert.equal(player.scene.step, 4);
  set({ from: "12" });
  assert.equal(player.scene.step, 12);
  set({ to: "2" });
  assert.deepEqual(messages(), ["to must be a moment after 12, not 2."]);
  set({ from: "999", to: "50" });
  assert.deepEqual([messages(), player.range.first, player.range.last], [["no moment 999"], 0, 50]);
});

test("autoplay starts and stops it, and leaves a viewer's playing alone", () => {
  const { player, set } = start({ autoplay: "" });
  assert.ok(player.playing);
  assert.ok(!set({ autoplay: null }).playing);
  player.play();
  assert.ok(set({ autoplay: "false" }).playing);
});

test("the settings are those of the run, and squares that were refused get another chance", () => {
  const { session, set, messages } = start({ given: "0,1" });
  const inEffect = () => [session.settings.given, session.settings.checks];
  set({ given: "1,1 1,3" });
  const { rules } = set({ checks: "column" }).source;
  assert.deepEqual(inEffect(), [[[0, 1]], ["column"]]);
  assert.deepEqual(inEffect(), [rules.given, rules.checks]);
  assert.deepEqual(messages(), ["one row"]);
  set({ n: "5" });
  assert.deepEqual([session.settings.given, messages()], [[], ["one row"]]);
  set({ given: null });
  assert.deepEqual(messages(), []);
});

test("put away during a seek, it comes back where it was, or goes on to at", async () => {
  const { session, clock } = start({ at: "7" }, { 7: 2, 80: 1e9 });
  session.putAway();
  const player = session.apply();
  await clock.runTasks(3);
  player.step();
  const seek = assert.rejects(session.seek(80), { name: "AbortError" });
  session.putAway();
  await clock.runTasks();
  await seek;
  assert.equal(session.apply().scene.step, 8);
});

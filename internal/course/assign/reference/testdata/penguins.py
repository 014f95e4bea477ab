WIDE = 32  # a cell is WIDE * row + column, so that no step leads round an edge
STEPS = (-WIDE, WIDE, -1, 1)


def distances(fish, penguins):
    distance = {}
    queue = list(penguins)
    for at in queue:
        for step in STEPS:
            if at + step in fish and at + step not in distance:
                distance[at + step] = distance.get(at, 0) + 1
                queue.append(at + step)
    return distance


def worth(fish, own, rival, lead):
    near, far = distances(fish, own), distances(fish, rival)
    mine = sum(fish[at] for at in near if near[at] < far.get(at, 999))
    theirs = sum(fish[at] for at in far if far[at] < near.get(at, 999))
    return lead + (mine - theirs) / 2


def play(fish, penguins, start, to):
    rest = dict(fish)
    return rest, [at for at in penguins if at != start] + [to], rest.pop(to)


def choose(position, moves):
    me = "0" + position[-1].split()[1]
    tiles = {WIDE * r + c: tile for r, line in enumerate(position[:-2]) for c, tile in enumerate(line.split())}
    fish = {at: int(tile[0]) for at, tile in tiles.items() if tile[0] != "0"}
    own = [at for at, tile in tiles.items() if tile == me]
    rival = [at for at, tile in tiles.items() if tile[1] != "0" and tile != me]
    after, first = {}, {}
    for move in moves:
        cells = [WIDE * (int(name[1:]) - 1) + ord(name[0]) - ord("a") for name in move.split()]
        rest, moved, eaten = after[move] = play(fish, own, cells[0], cells[-1])
        first[move] = worth(rest, moved, rival, eaten)
    ranked = sorted(moves, key=first.get, reverse=True)
    if position[-1].endswith("place"):
        return ranked[0]

    def after_reply(move):
        rest, moved, eaten = after[move]
        worst = first[move]
        for start in rival:
            for step in STEPS:
                to = start + step
                while to in rest:
                    left, replied, lost = play(rest, rival, start, to)
                    worst = min(worst, worth(left, moved, replied, eaten - lost))
                    to += step
        return worst

    return max(ranked[:4], key=after_reply)

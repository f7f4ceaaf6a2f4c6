"""The same work done by the peers: osrlib, icepool and d20."""

import time


def ataques_de_osrlib(combates):
    """Attacks per second in battles of four fighters against six goblins. Making the party is not timed."""
    from osrlib.core import alignment, character, events, rng, ruleset
    from osrlib.crawl import adventure, commands, dungeon, party, session

    reglas = ruleset.Ruleset(formation_width_limit=False)
    nivel = dungeon.LevelSpec(number=1, width=1, height=1, entrance=(0, 0))
    aventura = adventure.Adventure(
        name="aventura",
        town=adventure.TownSpec(name="villa", travel_turns={"cueva": 1}),
        dungeons=(dungeon.DungeonSpec(id="cueva", name="cueva", levels=(nivel,)),),
    )

    def en_la_cueva(semilla):
        dados = rng.RngStreams(master_seed=semilla).get(character.CHARACTER_CREATION_STREAM)
        ficha = {"class_id": "fighter", "alignment": alignment.Alignment.LAWFUL, "ruleset": reglas, "stream": dados}
        grupo = party.Party(members=[character.create_character(name=n, **ficha).character for n in "ABCD"])
        sesion = session.GameSession.new(grupo, aventura, seed=semilla, ruleset=reglas)
        for miembro in sesion.party.members:
            for objeto in ("sword", "chainmail", "shield"):
                for orden in (commands.GrantItem, commands.EquipItem):
                    sesion.execute(orden(character_id=miembro.id, item_id=objeto))
        sesion.execute(commands.EnterDungeon(dungeon_id="cueva"))
        return sesion

    ataques = segundos = 0
    for sesion in map(en_la_cueva, range(combates)):
        inicio = time.process_time()
        sesion.execute(commands.SpawnMonsters(template_id="goblin", count_fixed=6, distance_feet=5))
        if sesion.mode is commands.SessionMode.ENCOUNTER:
            sesion.execute(commands.EngageBattle())
        while sesion.mode is commands.SessionMode.BATTLE:
            grupo = sesion.encounter.groups[0]
            que = {"action": "attack", "weapon_id": "sword"}
            if grupo.distance_feet > 5:
                que = {"action": "move", "move": "close"}
            vivos = sesion.party.living_members()
            ordenes = [commands.BattleDeclaration(character_id=m.id, target_group_id=grupo.id, **que) for m in vivos]
            sesion.execute(commands.ResolveBattleRound(declarations=tuple(ordenes)))
        segundos += time.process_time() - inicio
        ataques += sum(isinstance(evento, events.AttackRolledEvent) for evento in sesion.event_log)
    return ataques / segundos


def duelo_de_icepool():
    """The chance that the first striker wins, by icepool's documented method: `map` until it absorbs."""
    import icepool

    golpe = (2 @ icepool.d6 + 2 >= 9).if_else(icepool.d6, 0)

    def tras_los_golpes(uno, otro, del_uno, del_otro):
        otro = max(otro - del_uno, 0)
        return max(uno - del_otro, 0) if otro else uno, otro

    def ronda(uno, otro):
        return icepool.map(tras_los_golpes, uno, otro, golpe, golpe, star=False) if uno and otro else (uno, otro)

    return icepool.Die([(12, 12)]).map(ronda, star=True, repeat="inf").marginals[1].probability(0)

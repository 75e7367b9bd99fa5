import asyncio


async def down(n):
    await asyncio.sleep(0)
    return n and n + await down(n - 1)


asyncio.run(down(1))

def route(cur,start,goal):
    if cur==goal: return
    nxt={'A':'B','B':'C'}[cur]
    print(f"go from {cur} to {nxt}")
    route(nxt,start,goal)
route('A','A','C')

G={'A':['B','C'],'B':['C'],'C':[]}
def paths(cur,start,goal):
    for x in G[cur]:
        print(f"move from {cur} to {x}"); paths(x,start,goal)
paths('A','A','C')

/* What a student is asked of a move: which disk, from where and to where. */
#include "hanoi/plugin/plugin.h"

#include "story/question.h"
#include "tree/label/blanks.h"

static void ask_disk(rt_question *question, const rt_puzzle *puzzle, unsigned disk)
{
    const char *answer = disk ? rt_question_text(question, "%u", disk) : NULL;
    rt_question_add_field(question,
                          (rt_field){"disk", "The disk", answer,
                                     .room = rt_question_text(question, "%u", puzzle->disks),
                                     .reasons = {rt_question_reason(question, answer, false)}});
}

static void ask_peg(rt_question *question, const char *label, const char *subject, unsigned peg)
{
    const char *const *names = question->trace->run.puzzle->names;
    rt_field field = {label, subject, names[peg], .is_column_name = true,
                      .reasons = {rt_question_reason(question, names[peg], true)}};
    for (unsigned any = 0; any < RT_PEG_COUNT; any++)
        rt_widen_room(&field.room, names[any]);
    rt_question_add_field(question, field);
}

void rt_ask_move(rt_question *question, const rt_action *action)
{
    rt_question_add_sentence(question, "%s is about to move a disk. Which, and where?",
                             rt_question_name(question, question->frame));
    ask_disk(question, question->trace->run.puzzle, action->move.disk);
    ask_peg(question, "from", "The peg that it leaves", action->move.from);
    ask_peg(question, "to", "The peg that it reaches", action->move.to);
}

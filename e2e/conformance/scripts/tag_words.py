import os
import sys

with open("stop-words", encoding="utf-8") as file:
    stop_words = set(file.read().split())
name = os.path.basename(os.environ["mapreduce_map_input_file"])
tag = [name, *(os.environ[variable] for variable in ["mapreduce_task_ismap", "mapreduce_job_reduces", "my_tag", "MODE"])]
for line in sys.stdin:
    print("reporter:status:reading", file=sys.stderr)
    for word in line.split():
        if word in stop_words:
            print("reporter:counter:Words,Left out,1", file=sys.stderr)
        else:
            print(word, *tag, *sys.argv[1:], sep="|", end="\t1\n")

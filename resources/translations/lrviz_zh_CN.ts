<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN">
 <context>
  <name>lrviz</name>
  <message>
   <source>There is no feature column to learn from.</source>
   <translation>没有可供学习的特征列。</translation>
  </message>
  <message>
   <source>Dropped 1 row of the class {classes}.</source>
   <translation>已丢弃类别{classes}的 1 行。</translation>
  </message>
  <message>
   <source>Dropped {rows:,} rows of the class {classes}.</source>
   <translation>已丢弃类别{classes}的 {rows:,} 行。</translation>
  </message>
  <message>
   <source>“{target}” has only one class (“{name}”); a fit needs at least two.</source>
   <translation>“{target}”只有一个类别（“{name}”）；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has only one class; a fit needs at least two.</source>
   <translation>“{target}”只有一个类别；拟合至少需要两个。</translation>
  </message>
  <message>
   <source>“{target}” has {count:,} different values, and the limit is {most} classes. Is it a continuous measurement? The target must be a column of categories.</source>
   <translation>“{target}”有 {count:,} 个不同的值，而类别最多为 {most} 个。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>The solver stopped before it reached the optimum.</source>
   <translation>求解器在到达最优解之前就停止了。</translation>
  </message>
  <message>
   <source>{classes} can be separated from the rest</source>
   <translation>{classes}可以与其余类别分离</translation>
  </message>
  <message>
   <source>The classes can be separated perfectly</source>
   <translation>各类别可以完全分离</translation>
  </message>
  <message>
   <source>Some rows can be separated perfectly from another class</source>
   <translation>部分行可以与另一类别完全分离</translation>
  </message>
  <message>
   <source>{cause}, so no finite optimum exists: the coefficients of {terms} would grow without limit.</source>
   <translation>{cause}，因此不存在有限的最优解：{terms}的系数会无限增大。</translation>
  </message>
  <message>
   <source>{cause}, so no finite optimum exists: the coefficient of {term} would grow without limit.</source>
   <translation>{cause}，因此不存在有限的最优解：{term}的系数会无限增大。</translation>
  </message>
  <message>
   <source>{terms} can be worked out from earlier terms, so they are left out.</source>
   <translation>{terms}可由前面的项推算出来，因此未纳入模型。</translation>
  </message>
  <message>
   <source>{term} can be worked out from earlier terms, so it is left out.</source>
   <translation>{term}可由前面的项推算出来，因此未纳入模型。</translation>
  </message>
  <message>
   <source>{terms} never varied, so they are left out.</source>
   <translation>{terms}始终不变，因此未纳入模型。</translation>
  </message>
  <message>
   <source>{term} never varied, so it is left out.</source>
   <translation>{term}始终不变，因此未纳入模型。</translation>
  </message>
  <message>
   <source>Classes {names} have too few rows to estimate reliably.</source>
   <translation>类别{names}的行数太少，无法可靠地估计。</translation>
  </message>
  <message>
   <source>Class {name} has too few rows to estimate reliably.</source>
   <translation>类别{name}的行数太少，无法可靠地估计。</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss grows without limit.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此无限增大。</translation>
  </message>
  <message>
   <source>A learning rate of {rate:g} is too large: steps overshoot, so the loss jumps up and down.</source>
   <translation>学习率 {rate:g} 太大：每一步都越过了最优解，损失因此上下震荡。</translation>
  </message>
  <message>
   <source>After {steps:,} steps the loss is still {gap:.3g} above the best possible.</source>
   <translation>{steps:,} 步之后，损失仍比最优值高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>not {name}</source>
   <translation>非 {name}</translation>
  </message>
  <message>
   <source>cross-entropy</source>
   <translation>交叉熵</translation>
  </message>
  <message>
   <source>Least squares</source>
   <translation>最小二乘</translation>
  </message>
  <message>
   <source>½ squared error</source>
   <translation>½ 平方误差</translation>
  </message>
  <message>
   <source>Logistic</source>
   <translation>Logistic</translation>
  </message>
  <message>
   <source>One-vs-rest</source>
   <translation>一对其余</translation>
  </message>
  <message>
   <source>Probit</source>
   <translation>Probit</translation>
  </message>
  <message>
   <source>Softmax</source>
   <translation>Softmax</translation>
  </message>
  <message>
   <source>The values of “{name}” span {reach:.0e}, and lrviz takes {least:.0e} to {most:.0e}. Rescale the column.</source>
   <translation>“{name}”的取值跨度为 {reach:.0e}，而 lrviz 只接受 {least:.0e} 到 {most:.0e}。请缩放该列。</translation>
  </message>
  <message>
   <source>“{name}” has a missing value (NaN) in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是缺失值（NaN）。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>“{name}” has an infinite value in row {row:,}. Drop or fill such rows first.</source>
   <translation>“{name}”的第 {row:,} 行是无穷大。请先删除或填补这样的行。</translation>
  </message>
  <message>
   <source>Adam</source>
   <translation>Adam</translation>
  </message>
  <message>
   <source>L1 shrink</source>
   <translation>L1 收缩</translation>
  </message>
  <message>
   <source>Batch descent</source>
   <translation>批量梯度下降</translation>
  </message>
  <message>
   <source>Batch</source>
   <translation>批量</translation>
  </message>
  <message>
   <source>Stochastic descent</source>
   <translation>随机梯度下降</translation>
  </message>
  <message>
   <source>Stochastic</source>
   <translation>随机</translation>
  </message>
  <message>
   <source>Mini-batch descent</source>
   <translation>小批量梯度下降</translation>
  </message>
  <message>
   <source>Mini-batch</source>
   <translation>小批量</translation>
  </message>
  <message>
   <source>L-BFGS</source>
   <translation>L-BFGS</translation>
  </message>
  <message>
   <source>0.9·last</source>
   <translation>0.9·上一步</translation>
  </message>
  <message>
   <source>Momentum</source>
   <translation>动量法</translation>
  </message>
  <message>
   <source>Newton's method</source>
   <translation>牛顿法</translation>
  </message>
  <message>
   <source>The {model} model is for two classes, and “{target}” has {count}. Use softmax or ovr, or name a positive class to fit against the rest.</source>
   <translation>{model} 模型只适用于两个类别，而“{target}”有 {count} 个。请改用 Softmax 或一对其余，或者指定一个正类，与其余类别对比拟合。</translation>
  </message>
  <message>
   <source>{count:,} features at degree {degree}</source>
   <translation>{count:,} 个特征，次数为 {degree}</translation>
  </message>
  <message>
   <source>the {count:,} levels of “{name}”</source>
   <translation>“{name}”有 {count:,} 个水平</translation>
  </message>
  <message>
   <source>{cause}, times {count} classes</source>
   <translation>{cause}，再乘以 {count} 个类别</translation>
  </message>
  <message>
   <source>This model would have {count:,} coefficients, from {cause}. The limit is {most:,}.</source>
   <translation>此模型将有 {count:,} 个系数（{cause}），而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>{name} must be one of {choices}, not {value}.</source>
   <translation>设置 {name} 必须是 {choices} 之一，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a whole number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的整数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a number from {low:,} to {high:,}, not {value}.</source>
   <translation>设置 {name} 必须是 {low:,} 到 {high:,} 之间的数，不能是 {value}。</translation>
  </message>
  <message>
   <source>Kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>How a score becomes a probability</source>
   <translation>得分如何变成概率</translation>
  </message>
  <message>
   <source>Both, side by side</source>
   <translation>两者并排</translation>
  </message>
  <message>
   <source>Degree</source>
   <translation>次数</translation>
  </message>
  <message>
   <source>Powers and products of the numeric features, up to this degree, let the boundary bend</source>
   <translation>加入数值特征不超过此次数的幂与乘积，使边界可以弯曲</translation>
  </message>
  <message>
   <source>L2</source>
   <translation>L2</translation>
  </message>
  <message>
   <source>Ridge penalty: shrinks every coefficient towards zero</source>
   <translation>岭惩罚：使每个系数都向零收缩</translation>
  </message>
  <message>
   <source>L1</source>
   <translation>L1</translation>
  </message>
  <message>
   <source>Lasso penalty: sets the weakest coefficients to exactly zero</source>
   <translation>Lasso 惩罚：使最弱的系数恰好为零</translation>
  </message>
  <message>
   <source>Firth's correction</source>
   <translation>Firth 校正</translation>
  </message>
  <message>
   <source>Removes small-sample bias, and gives finite estimates where the classes separate</source>
   <translation>消除小样本偏差，并在类别分离时给出有限的估计</translation>
  </message>
  <message>
   <source>Standardise</source>
   <translation>标准化</translation>
  </message>
  <message>
   <source>Train and penalise on terms with mean 0 and standard deviation 1; coefficients are shown in the data's units either way</source>
   <translation>用均值为 0、标准差为 1 的项来训练和施加惩罚；无论是否开启，系数都按数据的原始单位显示</translation>
  </message>
  <message>
   <source>Firth's correction is for the logit model, not for {model}.</source>
   <translation>Firth 校正只适用于 Logistic 模型，不适用于 {model}。</translation>
  </message>
  <message>
   <source>Firth's correction is a penalty of its own, and cannot be combined with {penalty}.</source>
   <translation>Firth 校正本身就是一种惩罚，不能与 {penalty} 同时使用。</translation>
  </message>
  <message>
   <source>Optimiser</source>
   <translation>优化器</translation>
  </message>
  <message>
   <source>How each step is chosen, and which rows it sees</source>
   <translation>每一步如何确定，以及用到哪些行</translation>
  </message>
  <message>
   <source>Learning rate</source>
   <translation>学习率</translation>
  </message>
  <message>
   <source>Each step is the gradient times this: too small crawls, too large overshoots</source>
   <translation>每一步等于梯度乘以此值：太小则缓慢，太大则越过最优解</translation>
  </message>
  <message>
   <source>Decay</source>
   <translation>衰减</translation>
  </message>
  <message>
   <source>The rate at step t is the learning rate over 1 + decay × t, which lets noisy steps settle</source>
   <translation>第 t 步的学习率为初始学习率除以（1 + 衰减 × t），使带噪声的更新逐渐稳定</translation>
  </message>
  <message>
   <source>Batch size</source>
   <translation>批量大小</translation>
  </message>
  <message>
   <source>The number of rows that one mini-batch step sees</source>
   <translation>小批量的每一步用到的行数</translation>
  </message>
  <message>
   <source>Step limit</source>
   <translation>步数上限</translation>
  </message>
  <message>
   <source>The run stops here if it has not converged</source>
   <translation>若仍未收敛，训练到此停止</translation>
  </message>
  <message>
   <source>Seed</source>
   <translation>随机种子</translation>
  </message>
  <message>
   <source>Fixes all that is random: generated points, held-out rows, the start and the batches</source>
   <translation>固定所有随机因素：生成的点、留出的行、起点和各个批量</translation>
  </message>
  <message>
   <source>Held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>The share of each class that is kept from training, to test the model on unseen rows</source>
   <translation>每个类别中不参与训练的比例，用于在未见过的行上检验模型</translation>
  </message>
  <message>
   <source>Threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>The positive class is predicted where its probability is above this</source>
   <translation>正类的概率高于此值时，预测为正类</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>置信度</translation>
  </message>
  <message>
   <source>The least confidence to decide: under it, a row or a region is undecided</source>
   <translation>作出判定所需的最低置信度：低于此值的行或区域不作判定</translation>
  </message>
  <message>
   <source>Wrong yes</source>
   <translation>误报</translation>
  </message>
  <message>
   <source>The cost of each row wrongly predicted positive</source>
   <translation>每一行被误判为正类的代价</translation>
  </message>
  <message>
   <source>Wrong no</source>
   <translation>漏报</translation>
  </message>
  <message>
   <source>The cost of each positive row that is missed</source>
   <translation>每漏掉一行正类的代价</translation>
  </message>
  <message>
   <source>Blobs</source>
   <translation>团簇</translation>
  </message>
  <message>
   <source>Round clouds that a straight line suits</source>
   <translation>圆形的点团，适合用直线分开</translation>
  </message>
  <message>
   <source>Moons</source>
   <translation>月牙</translation>
  </message>
  <message>
   <source>Interlocking arcs: try degree 3</source>
   <translation>相互咬合的弧：试试次数 3</translation>
  </message>
  <message>
   <source>Circles</source>
   <translation>同心圆</translation>
  </message>
  <message>
   <source>One ring inside another: try degree 2</source>
   <translation>一环套着一环：试试次数 2</translation>
  </message>
  <message>
   <source>XOR</source>
   <translation>异或</translation>
  </message>
  <message>
   <source>Opposite corners agree: try degree 2</source>
   <translation>对角属于同一类：试试次数 2</translation>
  </message>
  <message>
   <source>Spiral</source>
   <translation>螺旋</translation>
  </message>
  <message>
   <source>Arms that wind around each other: try degree 5</source>
   <translation>相互缠绕的旋臂：试试次数 5</translation>
  </message>
  <message>
   <source>Stretched</source>
   <translation>狭长</translation>
  </message>
  <message>
   <source>Correlated features, which slow descent down</source>
   <translation>特征彼此相关，使梯度下降变慢</translation>
  </message>
  <message>
   <source>Imbalanced</source>
   <translation>不平衡</translation>
  </message>
  <message>
   <source>One class is rare: try a lower threshold</source>
   <translation>有一个类别很少见：试试更低的阈值</translation>
  </message>
  <message>
   <source>Outliers</source>
   <translation>离群点</translation>
  </message>
  <message>
   <source>A few far points pull on the boundary</source>
   <translation>少数远处的点拉动边界</translation>
  </message>
  <message>
   <source>Hidden utility</source>
   <translation>潜在效用</translation>
  </message>
  <message>
   <source>A customer buys when a hidden utility is above zero; the true coefficients are known</source>
   <translation>潜在效用大于零时顾客就会购买；真实系数已知</translation>
  </message>
  <message>
   <source>In a row</source>
   <translation>排成一行</translation>
  </message>
  <message>
   <source>One-vs-rest's middle classifier never says yes, and still wins the middle</source>
   <translation>一对其余中，中间的分类器从不判“是”，却仍赢得中间区域</translation>
  </message>
  <message>
   <source>Shape</source>
   <translation>形状</translation>
  </message>
  <message>
   <source>The pattern that points are drawn from</source>
   <translation>生成点所依据的图案</translation>
  </message>
  <message>
   <source>Points</source>
   <translation>点数</translation>
  </message>
  <message>
   <source>The number of rows to generate</source>
   <translation>要生成的行数</translation>
  </message>
  <message>
   <source>Noise</source>
   <translation>噪声</translation>
  </message>
  <message>
   <source>How far points stray from their pattern</source>
   <translation>点偏离图案的程度</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>The number of classes</source>
   <translation>类别的个数</translation>
  </message>
  <message>
   <source>(intercept)</source>
   <translation>（截距）</translation>
  </message>
  <message>
   <source>{count:,} more</source>
   <translation>另外 {count:,} 个</translation>
  </message>
  <message>
   <source>{others} and {last}</source>
   <translation>{others}和{last}</translation>
  </message>
  <message>
   <source>, </source>
   <translation>、</translation>
  </message>
  <message>
   <source>{name} is too large</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is in format {version}: it needs a newer lrviz.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot read {name}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>it is cut short, or of another kind</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>{name} is not a whole lrviz {kind}: {cause}.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cannot write {path}: it is a folder, a pipe or a device.</source>
   <translation>无法写入 {path}：它是文件夹、管道或设备。</translation>
  </message>
  <message>
   <source>Cannot write {path}: {reason}.</source>
   <translation>无法写入 {path}：{reason}。</translation>
  </message>
  <message>
   <source>number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>free text</source>
   <translation>自由文本</translation>
  </message>
  <message>
   <source>identifier</source>
   <translation>标识符</translation>
  </message>
  <message>
   <source>empty</source>
   <translation>空</translation>
  </message>
  <message>
   <source>No column can be the target, which needs 2 to {most} classes that repeat.</source>
   <translation>没有哪一列可以作为目标列：目标列需要有 2 到 {most} 个重复出现的类别。</translation>
  </message>
  <message>
   <source>There is only one value in {names}.</source>
   <translation>{names}中只有一个值。</translation>
  </message>
  <message>
   <source>experiment</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>its parts do not fit one another</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>lrviz model (JSON)</source>
   <translation>lrviz 模型（JSON）</translation>
  </message>
  <message>
   <source>Coefficients (CSV)</source>
   <translation>系数（CSV）</translation>
  </message>
  <message>
   <source>Coefficients (Markdown)</source>
   <translation>系数（Markdown）</translation>
  </message>
  <message>
   <source>Coefficients (LaTeX)</source>
   <translation>系数（LaTeX）</translation>
  </message>
  <message>
   <source>Python function</source>
   <translation>Python 函数</translation>
  </message>
  <message>
   <source>SQL query</source>
   <translation>SQL 查询</translation>
  </message>
  <message>
   <source>Excel calculator</source>
   <translation>Excel 计算器</translation>
  </message>
  <message>
   <source>ONNX model</source>
   <translation>ONNX 模型</translation>
  </message>
  <message>
   <source>ONNX export needs an optional extra: pip install 'lrviz[onnx]'</source>
   <translation>导出 ONNX 需要安装可选组件：pip install 'lrviz[onnx]'</translation>
  </message>
  <message>
   <source>MP4 export needs an optional extra: pip install 'lrviz[mp4]'</source>
   <translation>导出 MP4 需要安装可选组件：pip install 'lrviz[mp4]'</translation>
  </message>
  <message>
   <source>lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>column</source>
   <translation>列</translation>
  </message>
  <message>
   <source>sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>There is no {noun} {name}.</source>
   <translation>没有名为{name}的{noun}。</translation>
  </message>
  <message>
   <source>Did you mean {name}?</source>
   <translation>是指{name}吗？</translation>
  </message>
  <message>
   <source>The choices are {names}.</source>
   <translation>可选的有{names}。</translation>
  </message>
  <message>
   <source>Not in the model: {columns}.</source>
   <translation>未纳入模型：{columns}。</translation>
  </message>
  <message>
   <source>estimate</source>
   <translation>估计值</translation>
  </message>
  <message>
   <source>std. error</source>
   <translation>标准误</translation>
  </message>
  <message>
   <source>95% from</source>
   <translation>95% 下限</translation>
  </message>
  <message>
   <source>95% to</source>
   <translation>95% 上限</translation>
  </message>
  <message>
   <source>odds ratio</source>
   <translation>优势比</translation>
  </message>
  <message>
   <source>Firth's correction, with profile p-values and intervals</source>
   <translation>Firth 校正，p 值和区间基于轮廓似然</translation>
  </message>
  <message>
   <source>no penalty</source>
   <translation>无惩罚</translation>
  </message>
  <message>
   <source>{penalty} on standardised terms, so no standard errors</source>
   <translation>对标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>{penalty} on unscaled terms, so no standard errors</source>
   <translation>对未标准化的项施加 {penalty}，因此没有标准误</translation>
  </message>
  <message>
   <source>log-likelihood {value}</source>
   <translation>对数似然 {value}</translation>
  </message>
  <message>
   <source>McFadden's R² {value:.4f}</source>
   <translation>McFadden R² {value:.4f}</translation>
  </message>
  <message>
   <source>likelihood-ratio test: χ² {statistic} on {df} df, p {p}</source>
   <translation>似然比检验：χ² {statistic}，自由度 {df}，p {p}</translation>
  </message>
  <message>
   <source>Pasted cells</source>
   <translation>粘贴的单元格</translation>
  </message>
  <message>
   <source>Treat it as missing</source>
   <translation>视为缺失值</translation>
  </message>
  <message>
   <source>It means {number}</source>
   <translation>它表示 {number}</translation>
  </message>
  <message>
   <source>Took {name} as the target.</source>
   <translation>已将{name}作为目标列。</translation>
  </message>
  <message>
   <source>{name} is the target, so it cannot be a feature too.</source>
   <translation>{name}是目标列，不能同时作为特征。</translation>
  </message>
  <message>
   <source>Left out {names} ({kind}).</source>
   <translation>未使用{names}（{kind}）。</translation>
  </message>
  <message>
   <source>The table has only the column {name}. Is the delimiter right?</source>
   <translation>表格只有{name}这一列。分隔符是否正确？</translation>
  </message>
  <message>
   <source>The column {name} is empty.</source>
   <translation>{name}列是空的。</translation>
  </message>
  <message>
   <source>The column {name} holds dates or times, which are neither numbers nor categories. Make a number of it first, such as the days since a start.</source>
   <translation>{name}列是日期或时间，既不是数值也不是分类。请先把它转换为数值，例如距某个起始日的天数。</translation>
  </message>
  <message>
   <source>There are no rows left to learn from.</source>
   <translation>没有剩下可供学习的行。</translation>
  </message>
  <message>
   <source>{count:,} in {name}</source>
   <translation>{name}中 {count:,} 个</translation>
  </message>
  <message>
   <source>Dropped 1 row with a missing cell ({places}).</source>
   <translation>已丢弃含缺失单元格的 1 行（{places}）。</translation>
  </message>
  <message>
   <source>Dropped {rows:,} rows with a missing cell ({places}).</source>
   <translation>已丢弃含缺失单元格的 {rows:,} 行（{places}）。</translation>
  </message>
  <message>
   <source>{name} has {count:,} different values, and the limit for a column of categories is {most:,}.</source>
   <translation>{name}有 {count:,} 个不同的值，而分类列的上限为 {most:,}。</translation>
  </message>
  <message>
   <source>In {name}, merged {others} into {kept}.</source>
   <translation>在{name}中，已将{others}并入{kept}。</translation>
  </message>
  <message>
   <source>In {name}, {labels} look alike, but were kept apart.</source>
   <translation>在{name}中，{labels}看起来相似，但未合并。</translation>
  </message>
  <message>
   <source>{target} has {count} different values in {rows} rows. Is it a continuous measurement? The target must be a column of classes.</source>
   <translation>{target}在 {rows} 行中有 {count} 个不同的值。它是连续的测量值吗？目标列必须是分类列。</translation>
  </message>
  <message>
   <source>Took the encoding to be {encoding}. If names look garbled, say which it is.</source>
   <translation>已按 {encoding} 编码读取。如果名称显示为乱码，请指定编码。</translation>
  </message>
  <message>
   <source>Skipped 1 comment line among the data.</source>
   <translation>已跳过数据中的 1 行注释。</translation>
  </message>
  <message>
   <source>Skipped {count:,} comment lines among the data.</source>
   <translation>已跳过数据中的 {count:,} 行注释。</translation>
  </message>
  <message>
   <source>This is JSON, XML or HTML. Save the table as CSV or as a workbook.</source>
   <translation>这是 JSON、XML 或 HTML。请把表格另存为 CSV 或工作簿。</translation>
  </message>
  <message>
   <source>The table is empty.</source>
   <translation>表格是空的。</translation>
  </message>
  <message>
   <source>The table is empty, or a quote in its first row is never closed.</source>
   <translation>表格是空的，或者第一行中有引号没有闭合。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is not a number. Correct the cell, treat it as missing, or use the column as categories.</source>
   <translation>{column}列第 {row} 行：{cell}不是数值。请更正该单元格、将其视为缺失值，或把该列当作分类列。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its comma may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的逗号可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is ambiguous, as its point may mark decimals or thousands. Say which decimal mark the table uses.</source>
   <translation>{column}列第 {row} 行：{cell}有歧义，其中的句点可能是小数点，也可能是千位分隔符。请指明表格使用哪种小数点。</translation>
  </message>
  <message>
   <source>Skipped 1 line above the data: {line}.</source>
   <translation>已跳过数据上方的 1 行：{line}。</translation>
  </message>
  <message>
   <source>Skipped {count:,} lines above the data: {lines}.</source>
   <translation>已跳过数据上方的 {count:,} 行：{lines}。</translation>
  </message>
  <message>
   <source>No header was found, so the columns are named x1, x2 and so on.</source>
   <translation>未找到表头，因此各列依次命名为 x1、x2 等。</translation>
  </message>
  <message>
   <source>The first column has no name in the header, and was taken as row names.</source>
   <translation>第一列在表头中没有名称，已当作行名。</translation>
  </message>
  <message>
   <source>{what} takes {size:,.2f} GB, and the limit is {most:g} GB.</source>
   <translation>{what}有 {size:,.2f} GB，而上限为 {most:g} GB。</translation>
  </message>
  <message>
   <source>The table spans {count:,} rows, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 行，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} columns, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 列，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>The table spans {count:,} cells, and the limit is {most:,}.</source>
   <translation>表格有 {count:,} 个单元格，而上限为 {most:,}。</translation>
  </message>
  <message>
   <source>“{delimiter}” cannot be the delimiter. Give one ASCII character other than a quote, or one of the words tab and space.</source>
   <translation>“{delimiter}”不能作为分隔符。请给出引号以外的一个 ASCII 字符，或者 tab、space 这两个词之一。</translation>
  </message>
  <message>
   <source>The decimal mark must be “.” or “,”, not “{mark}”.</source>
   <translation>小数点必须是“.”或“,”，不能是“{mark}”。</translation>
  </message>
  <message>
   <source>“{encoding}” is not a known encoding. Common ones are utf-8, utf-16, cp1252, gbk and big5.</source>
   <translation>“{encoding}”不是已知的编码。常见的有 utf-8、utf-16、cp1252、gbk 和 big5。</translation>
  </message>
  <message>
   <source>Row {row} has fewer than {width} cells, and with spaces between cells there is no telling which is missing. Write NA in a gap, and put quotes around a name that holds a space.</source>
   <translation>第 {row} 行的单元格少于 {width} 个，而单元格之间以空格分隔，无法判断缺的是哪一个。请在空缺处写上 NA，并给含空格的名称加上引号。</translation>
  </message>
  <message>
   <source>A quote that opens in row {row} is never closed. Is the file cut short?</source>
   <translation>从第 {row} 行开始的引号没有闭合。文件是否被截断了？</translation>
  </message>
  <message>
   <source>The text cannot be split into cells. {reason}</source>
   <translation>无法把文本拆分为单元格。{reason}</translation>
  </message>
  <message>
   <source>Row {row} has more cells than the table has columns ({width}). Is the delimiter right? A cell that holds the delimiter needs quotes around it.</source>
   <translation>第 {row} 行的单元格数多于表格的列数（{width}）。分隔符是否正确？含有分隔符的单元格需要加上引号。</translation>
  </message>
  <message>
   <source>compressed</source>
   <translation>压缩文件</translation>
  </message>
  <message>
   <source>a PDF</source>
   <translation>一个 PDF 文件</translation>
  </message>
  <message>
   <source>a picture</source>
   <translation>一张图片</translation>
  </message>
  <message>
   <source>in Parquet format</source>
   <translation>一个 Parquet 文件</translation>
  </message>
  <message>
   <source>in SPSS format</source>
   <translation>一个 SPSS 文件</translation>
  </message>
  <message>
   <source>in Stata format</source>
   <translation>一个 Stata 文件</translation>
  </message>
  <message>
   <source>“{path}” is {kind}. lrviz reads delimited text, such as CSV, and workbooks.</source>
   <translation>“{path}”是{kind}。lrviz 只读取 CSV 等带分隔符的文本和工作簿。</translation>
  </message>
  <message>
   <source>“{path}” is not a workbook, so it has no sheet “{sheet}”.</source>
   <translation>“{path}”不是工作簿，因此没有工作表“{sheet}”。</translation>
  </message>
  <message>
   <source>The text</source>
   <translation>这段文本</translation>
  </message>
  <message>
   <source>The file “{path}” does not exist.</source>
   <translation>文件“{path}”不存在。</translation>
  </message>
  <message>
   <source>The file “{path}” cannot be opened: {reason}.</source>
   <translation>无法打开文件“{path}”：{reason}。</translation>
  </message>
  <message>
   <source>“{path}” is a folder, not a file.</source>
   <translation>“{path}”是文件夹，不是文件。</translation>
  </message>
  <message>
   <source>“{path}” is a pipe or a device, not a file.</source>
   <translation>“{path}”是管道或设备，不是文件。</translation>
  </message>
  <message>
   <source>The file “{path}” is empty.</source>
   <translation>文件“{path}”是空的。</translation>
  </message>
  <message>
   <source>The file “{path}”</source>
   <translation>文件“{path}”</translation>
  </message>
  <message>
   <source>Column {column}, row {row}: {cell} is infinite. Correct the cell, or treat it as missing.</source>
   <translation>{column}列第 {row} 行：{cell}是无穷大。请更正该单元格，或将其视为缺失值。</translation>
  </message>
  <message>
   <source>The file is neither a workbook nor text in UTF-8, UTF-16, cp1252, GBK or Big5. If it is not binary, say which encoding it has.</source>
   <translation>该文件既不是工作簿，也不是 UTF-8、UTF-16、cp1252、GBK 或 Big5 编码的文本。如果它不是二进制文件，请指定其编码。</translation>
  </message>
  <message>
   <source>Part of the file is not text in the encoding {encoding}. It is damaged or binary, or it has another encoding: say which.</source>
   <translation>文件的一部分不是 {encoding} 编码的文本。它可能已损坏或是二进制文件；如果用的是其他编码，请指定。</translation>
  </message>
  <message>
   <source>A line is longer than the limit of {longest:,} characters. A table has one row a line, and at most {most:,} columns.</source>
   <translation>有一行文本超过了 {longest:,} 个字符的上限。表格的每一行应各占一行文本，且最多有 {most:,} 列。</translation>
  </message>
  <message>
   <source>The table is empty: there are no rows of data below its header.</source>
   <translation>表格是空的：表头下面没有数据行。</translation>
  </message>
  <message>
   <source>Skipped 1 line below the data: {line}.</source>
   <translation>已跳过数据下方的 1 行：{line}。</translation>
  </message>
  <message>
   <source>Skipped {count:,} lines below the data: {lines}.</source>
   <translation>已跳过数据下方的 {count:,} 行：{lines}。</translation>
  </message>
  <message>
   <source>Column {position} is also named {name}, so is now {renamed}.</source>
   <translation>第 {position} 列也叫{name}，已改名为{renamed}。</translation>
  </message>
  <message>
   <source>The percentages in {name} were read as fractions: 50% is 0.5.</source>
   <translation>{name}中的百分数已按小数读取：50% 即 0.5。</translation>
  </message>
  <message>
   <source>In {name}, merged 1 spelling with another that differs only in spaces or unseen characters.</source>
   <translation>在{name}中，有 1 种写法与其他写法仅在空格或不可见字符上不同，已合并。</translation>
  </message>
  <message>
   <source>In {name}, merged {count:,} spellings with another that differs only in spaces or unseen characters.</source>
   <translation>在{name}中，有 {count:,} 种写法与其他写法仅在空格或不可见字符上不同，已合并。</translation>
  </message>
  <message>
   <source>In {name}, the cell in row {row} spans several lines. If it should not, look there for a stray quote.</source>
   <translation>在{name}中，第 {row} 行的单元格跨了多行。如果不应如此，请检查该处是否有多余的引号。</translation>
  </message>
  <message>
   <source>The sheet {name} is empty.</source>
   <translation>工作表{name}是空的。</translation>
  </message>
  <message>
   <source>Read the sheet {name}, one of {count}.</source>
   <translation>已读取工作表{name}（共 {count} 个工作表）。</translation>
  </message>
  <message>
   <source>The workbook has a password. Save a copy without one.</source>
   <translation>工作簿设有密码。请另存一份不带密码的副本。</translation>
  </message>
  <message>
   <source>The file cannot be read as a workbook. It is damaged, or spans more than the limit of {most:,} cells, or is an archive that needs unpacking.</source>
   <translation>无法将该文件作为工作簿读取。它可能已损坏、超过了 {most:,} 个单元格的上限，或者是需要先解压的压缩包。</translation>
  </message>
  <message>
   <source>Unpacked, the workbook</source>
   <translation>解压后的工作簿</translation>
  </message>
  <message>
   <source>The workbook is empty.</source>
   <translation>工作簿是空的。</translation>
  </message>
  <message>
   <source>Points were edited by hand.</source>
   <translation>数据点经过手动编辑。</translation>
  </message>
  <message>
   <source>“{target}” has {count} classes, and the window draws at most {most}. Choose among them.</source>
   <translation>“{target}”有 {count} 个类别，而窗口最多绘制 {most} 个。请从中挑选。</translation>
  </message>
  <message>
   <source>Up to {most} runs can be pinned. Unpin one first.</source>
   <translation>最多可以固定 {most} 次训练。请先取消固定其中一次。</translation>
  </message>
  <message>
   <source>A positive class is for the two-class models; {model} treats all alike.</source>
   <translation>正类只用于二分类模型；{model} 对所有类别一视同仁。</translation>
  </message>
  <message>
   <source>A scene's title may have {title} characters, and its texts {text:,} together.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>A lesson may have {most} scenes.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>In pixels, at scale 1</source>
   <translation>缩放为 1 时的像素数</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Scale</source>
   <translation>缩放</translation>
  </message>
  <message>
   <source>Enlarges everything alike; 2 suits print</source>
   <translation>等比例放大所有内容；2 适合打印</translation>
  </message>
  <message>
   <source>Frames</source>
   <translation>帧数</translation>
  </message>
  <message>
   <source>The length of an animation, at 20 a second</source>
   <translation>动画的长度，每秒 20 帧</translation>
  </message>
  <message>
   <source>An animation may have {most:,} pixels over all its frames.</source>
   <translation>动画各帧的像素总数不能超过 {most:,}。</translation>
  </message>
  <message>
   <source>decay {decay:g}</source>
   <translation>衰减 {decay:g}</translation>
  </message>
  <message>
   <source>no decay</source>
   <translation>无衰减</translation>
  </message>
  <message>
   <source>batches of {size:,}</source>
   <translation>每批 {size:,} 行</translation>
  </message>
  <message>
   <source>degree {degree}</source>
   <translation>次数 {degree}</translation>
  </message>
  <message>
   <source>standardised</source>
   <translation>已标准化</translation>
  </message>
  <message>
   <source>unscaled</source>
   <translation>未标准化</translation>
  </message>
  <message>
   <source>rate {rate:g}</source>
   <translation>学习率 {rate:g}</translation>
  </message>
  <message>
   <source>{steps:,} steps</source>
   <translation>{steps:,} 步</translation>
  </message>
  <message>
   <source>A feature cannot be held at {value}.</source>
   <translation>特征不能固定为 {value}。</translation>
  </message>
  <message>
   <source>converged</source>
   <translation>已收敛</translation>
  </message>
  <message>
   <source>step limit</source>
   <translation>已达步数上限</translation>
  </message>
  <message>
   <source>history full</source>
   <translation>历史记录已满</translation>
  </message>
  <message>
   <source>no finite optimum</source>
   <translation>无有限最优解</translation>
  </message>
  <message>
   <source>diverged</source>
   <translation>已发散</translation>
  </message>
  <message>
   <source>stopped</source>
   <translation>已停止</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>New data replaced the points that you edited.</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Training…</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Cannot make {folder}: {reason}.</source>
   <translation>无法创建 {folder}：{reason}。</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>Try it</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Caption</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Save the experiment</source>
   <translation>保存实验</translation>
  </message>
  <message>
   <source>Opening {name}</source>
   <translation>正在打开 {name}</translation>
  </message>
  <message>
   <source>Save this experiment first?</source>
   <translation>要先保存此实验吗？</translation>
  </message>
  <message>
   <source>lrviz ended with unsaved work, last autosaved {when}.</source>
   <translation>lrviz 退出时有未保存的工作，上次自动保存于 {when}。</translation>
  </message>
  <message>
   <source>Recover</source>
   <translation>恢复</translation>
  </message>
  <message>
   <source>Discard</source>
   <translation>丢弃</translation>
  </message>
  <message>
   <source>Recovering</source>
   <translation>正在恢复</translation>
  </message>
  <message>
   <source>Your work is not being autosaved. {why}</source>
   <translation>你的工作未能自动保存。{why}</translation>
  </message>
  <message>
   <source> + … {count} more )</source>
   <translation> + … 另有 {count} 项 )</translation>
  </message>
  <message>
   <source>{name}, typed</source>
   <translation>{name}（输入）</translation>
  </message>
  <message>
   <source>{tip}. Click to type a value.</source>
   <translation>{tip}。单击可输入数值。</translation>
  </message>
  <message>
   <source>“{typed}” is not a number.</source>
   <translation>“{typed}”不是数字。</translation>
  </message>
  <message>
   <source>Next scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Previous scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restore the scene</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>All controls and views</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Spotlight</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Blank the screen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Continue in the main window</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Full screen</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Leave</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Lesson</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>The lessons of the course</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Play or pause</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step forward</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Step back</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Restart</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Solve</source>
   <translation>求解</translation>
  </message>
  <message>
   <source>Stop training</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Keyboard shortcuts</source>
   <translation type="unfinished" />
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>{owner}: {text}</source>
   <translation>{owner}：{text}</translation>
  </message>
  <message>
   <source>Tables and experiments ({patterns})</source>
   <translation>表格和实验 ({patterns})</translation>
  </message>
  <message>
   <source>All files (*)</source>
   <translation>所有文件 (*)</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>There are no cells to paste. Copy some from a spreadsheet first.</source>
   <translation>没有可粘贴的单元格。请先从电子表格中复制。</translation>
  </message>
  <message>
   <source>Reading {name}</source>
   <translation>正在读取 {name}</translation>
  </message>
  <message>
   <source>Preparing {name}</source>
   <translation>正在准备 {name}</translation>
  </message>
  <message>
   <source>Choose classes…</source>
   <translation>选择类别…</translation>
  </message>
  <message>
   <source>Choose columns…</source>
   <translation>选择列…</translation>
  </message>
  <message>
   <source>Reading options…</source>
   <translation>读取选项…</translation>
  </message>
  <message>
   <source>Could not open {name}. {why}</source>
   <translation>无法打开 {name}。{why}</translation>
  </message>
  <message>
   <source>1  Data</source>
   <translation>1  数据</translation>
  </message>
  <message>
   <source>Next</source>
   <translation>下一个</translation>
  </message>
  <message>
   <source>Draw everything that is random afresh</source>
   <translation>重新抽取所有随机内容</translation>
  </message>
  <message>
   <source>Positive class</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>The class whose probability the model gives</source>
   <translation>模型给出其概率的那个类别</translation>
  </message>
  <message>
   <source>Positive</source>
   <translation>正类</translation>
  </message>
  <message>
   <source>{name}. {help}.</source>
   <translation>{name}。{help}。</translation>
  </message>
  <message>
   <source>synthetic</source>
   <translation>合成</translation>
  </message>
  <message>
   <source>edited</source>
   <translation>已编辑</translation>
  </message>
  <message>
   <source>True probit coefficients: {values}</source>
   <translation>真实的 Probit 系数：{values}</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>What to export</source>
   <translation>导出内容</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Put it on the clipboard; a table pastes into a spreadsheet</source>
   <translation>复制到剪贴板；表格可粘贴到电子表格中</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Write it to a file</source>
   <translation>写入文件</translation>
  </message>
  <message>
   <source>The exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>Where the exact solver stopped</source>
   <translation>精确求解器停止之处</translation>
  </message>
  <message>
   <source>Export that, and not the step on show</source>
   <translation>导出该结果，而非当前显示的这一步</translation>
  </message>
  <message>
   <source>Model</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Which of the two models</source>
   <translation>选择两个模型中的哪一个</translation>
  </message>
  <message>
   <source>View</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>What the picture shows</source>
   <translation>图片显示的内容</translation>
  </message>
  <message>
   <source>The whole layout</source>
   <translation>整个布局</translation>
  </message>
  <message>
   <source>Preparing</source>
   <translation>正在准备</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run, and not the exact fit: its loss is {gap:.3g} above the optimum.</source>
   <translation>这是训练的第 {step:,} 步，并非精确拟合：其损失比最优解高 {gap:.3g}。</translation>
  </message>
  <message>
   <source>Use the exact fit</source>
   <translation>使用精确拟合</translation>
  </message>
  <message>
   <source>This is step {step:,} of the run.</source>
   <translation>这是训练的第 {step:,} 步。</translation>
  </message>
  <message>
   <source>Copied.</source>
   <translation>已复制。</translation>
  </message>
  <message>
   <source>{name} is the table that the data came from. Choose another name.</source>
   <translation>{name} 是数据的来源表格。请另选一个名称。</translation>
  </message>
  <message>
   <source>Training the model</source>
   <translation>正在训练模型</translation>
  </message>
  <message>
   <source>Drawing the frames</source>
   <translation>正在绘制各帧</translation>
  </message>
  <message>
   <source>Encoding the frames</source>
   <translation>正在编码各帧</translation>
  </message>
  <message>
   <source>Saved {path}.</source>
   <translation>已保存 {path}。</translation>
  </message>
  <message>
   <source>Open {name}</source>
   <translation>打开 {name}</translation>
  </message>
  <message>
   <source>The table's first rows</source>
   <translation>表格的前几行</translation>
  </message>
  <message>
   <source>Target</source>
   <translation>目标列</translation>
  </message>
  <message>
   <source>The column of classes to predict</source>
   <translation>要预测的类别所在的列</translation>
  </message>
  <message>
   <source>rows</source>
   <translation>行数</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>kind</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>as categories</source>
   <translation>视为类别</translation>
  </message>
  <message>
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Use every column of numbers or categories</source>
   <translation>使用所有数值列和类别列</translation>
  </message>
  <message>
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <source>Untick every feature</source>
   <translation>取消勾选所有特征</translation>
  </message>
  <message>
   <source>With more than two, the plane is a slice.</source>
   <translation>多于两个时，平面是一个切片。</translation>
  </message>
  <message>
   <source>Use these rows and columns</source>
   <translation>使用这些行和列</translation>
  </message>
  <message>
   <source>none: fit all the classes</source>
   <translation>无：拟合所有类别</translation>
  </message>
  <message>
   <source>{name}, against the rest</source>
   <translation>{name}，对其余</translation>
  </message>
  <message>
   <source>1 row</source>
   <translation>1 行</translation>
  </message>
  <message>
   <source>{rows:,} rows</source>
   <translation>{rows:,} 行</translation>
  </message>
  <message>
   <source>1 feature</source>
   <translation>1 个特征</translation>
  </message>
  <message>
   <source>{count:,} features</source>
   <translation>{count:,} 个特征</translation>
  </message>
  <message>
   <source>{used:,} of {total} used, {dropped:,} dropped; {features}</source>
   <translation>共 {total}，使用 {used:,} 行，丢弃 {dropped:,} 行；{features}</translation>
  </message>
  <message>
   <source>Keep the {count} largest</source>
   <translation>保留最大的 {count} 个</translation>
  </message>
  <message>
   <source>The window draws at most {count} classes. Untick some.</source>
   <translation>窗口最多绘制 {count} 个类别。请取消勾选一些。</translation>
  </message>
  <message>
   <source>L2 (ridge)</source>
   <translation>L2（岭回归）</translation>
  </message>
  <message>
   <source>L1 (lasso)</source>
   <translation>L1（Lasso）</translation>
  </message>
  <message>
   <source>L1 and L2</source>
   <translation>L1 和 L2</translation>
  </message>
  <message>
   <source>2  Model</source>
   <translation>2  模型</translation>
  </message>
  <message>
   <source>Penalty</source>
   <translation>惩罚</translation>
  </message>
  <message>
   <source>A penalty keeps coefficients small, and finite where the classes separate</source>
   <translation>惩罚使系数保持较小，并在类别分离时保持有限</translation>
  </message>
  <message>
   <source>Show where they disagree</source>
   <translation>显示二者不一致之处</translation>
  </message>
  <message>
   <source>Highlight where the two models predict different classes</source>
   <translation>突出显示两个模型预测不同类别的区域</translation>
  </message>
  <message>
   <source>3  Training</source>
   <translation>3  训练</translation>
  </message>
  <message>
   <source>Pinned runs</source>
   <translation>已固定的训练</translation>
  </message>
  <message>
   <source>Replay by passes over the data</source>
   <translation>按遍历数据的轮数回放</translation>
  </message>
  <message>
   <source>Line the runs up by the rows that they have seen, and not by their steps</source>
   <translation>按已见过的行数而非步数对齐各次训练</translation>
  </message>
  <message>
   <source>Unpin: {name}</source>
   <translation>取消固定：{name}</translation>
  </message>
  <message>
   <source>(missing)</source>
   <translation>（缺失）</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Delimiter</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>bar</source>
   <translation>竖线</translation>
  </message>
  <message>
   <source>spaces</source>
   <translation>空格</translation>
  </message>
  <message>
   <source>Decimal mark</source>
   <translation>小数点</translation>
  </message>
  <message>
   <source>point</source>
   <translation>句点</translation>
  </message>
  <message>
   <source>First row</source>
   <translation>首行</translation>
  </message>
  <message>
   <source>names</source>
   <translation>列名</translation>
  </message>
  <message>
   <source>data</source>
   <translation>数据</translation>
  </message>
  <message>
   <source>{option}: worked out from the table unless you choose</source>
   <translation>{option}：若不指定，则根据表格推断</translation>
  </message>
  <message>
   <source>automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>{value} (found)</source>
   <translation>{value}（自动）</translation>
  </message>
  <message>
   <source>Columns…</source>
   <translation>列…</translation>
  </message>
  <message>
   <source>Choose the target and the features, and how the table is read</source>
   <translation>选择目标列、特征以及表格的读取方式</translation>
  </message>
  <message>
   <source>{name}.</source>
   <translation>{name}。</translation>
  </message>
  <message>
   <source>Across</source>
   <translation>横轴</translation>
  </message>
  <message>
   <source>Up</source>
   <translation>纵轴</translation>
  </message>
  <message>
   <source>The feature along this axis</source>
   <translation>此坐标轴上的特征</translation>
  </message>
  <message>
   <source>The plane is the slice at this value of {feature}</source>
   <translation>平面是 {feature} 取此值时的切片</translation>
  </message>
  <message>
   <source>{rows:,} rows, {dropped:,} dropped; target {target}</source>
   <translation>{rows:,} 行，丢弃 {dropped:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>{rows:,} rows; target {target}</source>
   <translation>{rows:,} 行；目标列 {target}</translation>
  </message>
  <message>
   <source>Move</source>
   <translation>移动</translation>
  </message>
  <message>
   <source>Drag a point or the boundary; drag anywhere else to pan</source>
   <translation>拖动点或边界；在别处拖动可平移</translation>
  </message>
  <message>
   <source>Paint</source>
   <translation>绘制</translation>
  </message>
  <message>
   <source>Click to add a point of the chosen class, or drag to paint many</source>
   <translation>单击添加一个所选类别的点，或拖动以绘制多个</translation>
  </message>
  <message>
   <source>Relabel</source>
   <translation>改类</translation>
  </message>
  <message>
   <source>Give the points under the brush the chosen class</source>
   <translation>把画笔下的点改为所选类别</translation>
  </message>
  <message>
   <source>Erase</source>
   <translation>擦除</translation>
  </message>
  <message>
   <source>Remove the points under the brush</source>
   <translation>删除画笔下的点</translation>
  </message>
  <message>
   <source>all alike</source>
   <translation>全部相同</translation>
  </message>
  <message>
   <source>by their loss</source>
   <translation>按损失</translation>
  </message>
  <message>
   <source>by their pull on the gradient</source>
   <translation>按对梯度的拉力</translation>
  </message>
  <message>
   <source>Erase every point, for an empty canvas</source>
   <translation>擦除所有点，得到空白画布</translation>
  </message>
  <message>
   <source>Class to paint</source>
   <translation>要绘制的类别</translation>
  </message>
  <message>
   <source>The class that new and relabelled points get</source>
   <translation>新增的点和改类的点所属的类别</translation>
  </message>
  <message>
   <source>Size of points</source>
   <translation>点的大小</translation>
  </message>
  <message>
   <source>Larger points have more loss, or pull harder on the next step</source>
   <translation>点越大，损失越大，或对下一步的拉力越大</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
  <message>
   <source>Data with predictions (CSV)</source>
   <translation>数据及预测（CSV）</translation>
  </message>
  <message>
   <source>Training history (CSV)</source>
   <translation>训练历史（CSV）</translation>
  </message>
  <message>
   <source>Picture (PNG)</source>
   <translation>图片（PNG）</translation>
  </message>
  <message>
   <source>Vector picture (SVG)</source>
   <translation>矢量图（SVG）</translation>
  </message>
  <message>
   <source>Vector picture (PDF)</source>
   <translation>矢量图（PDF）</translation>
  </message>
  <message>
   <source>Animation (GIF)</source>
   <translation>动画（GIF）</translation>
  </message>
  <message>
   <source>Video (MP4)</source>
   <translation>视频（MP4）</translation>
  </message>
  <message>
   <source>The model is still being solved. Try again in a moment.</source>
   <translation>模型仍在求解，请稍后再试。</translation>
  </message>
  <message>
   <source>Paint {name}</source>
   <translation>绘制 {name}</translation>
  </message>
  <message>
   <source>Go on without</source>
   <translation>去掉后继续</translation>
  </message>
  <message>
   <source>The canvas is empty. A model needs some of every class.</source>
   <translation>画布是空的。模型需要每个类别都有点。</translation>
  </message>
  <message>
   <source>{name} has no points. A model needs some of every class.</source>
   <translation>{name}没有点。模型需要每个类别都有点。</translation>
  </message>
  <message>
   <source>{names} have no points. A model needs some of every class.</source>
   <translation>{names}都没有点。模型需要每个类别都有点。</translation>
  </message>
  <message>
   <source>Use a rate of {rate:g}</source>
   <translation>使用学习率 {rate:g}</translation>
  </message>
  <message>
   <source>Add an L2 penalty</source>
   <translation>添加 L2 惩罚</translation>
  </message>
  <message>
   <source>Use Firth's correction</source>
   <translation>使用 Firth 校正</translation>
  </message>
  <message>
   <source>Use Newton's method</source>
   <translation>使用牛顿法</translation>
  </message>
  <message>
   <source>Leave them out</source>
   <translation>排除它们</translation>
  </message>
  <message>
   <source>Remove from the features</source>
   <translation>从特征中移除</translation>
  </message>
  <message>
   <source>Lower the degree</source>
   <translation>降低次数</translation>
  </message>
  <message>
   <source>nothing to train on</source>
   <translation>没有可训练的数据</translation>
  </message>
  <message>
   <source>exact optimum</source>
   <translation>精确最优解</translation>
  </message>
  <message>
   <source>step {step:,} of {end:,}</source>
   <translation>第 {step:,} / {end:,} 步</translation>
  </message>
  <message>
   <source>epoch {epoch}</source>
   <translation>第 {epoch} 轮</translation>
  </message>
  <message>
   <source>Back to the start (Home)</source>
   <translation>回到起点（Home）</translation>
  </message>
  <message>
   <source>One step back (Left)</source>
   <translation>后退一步（←）</translation>
  </message>
  <message>
   <source>Play</source>
   <translation>播放</translation>
  </message>
  <message>
   <source>Watch the model learn (Space)</source>
   <translation>观看模型学习（空格）</translation>
  </message>
  <message>
   <source>One step forward (Right)</source>
   <translation>前进一步（→）</translation>
  </message>
  <message>
   <source>Jump to the exact optimum (End)</source>
   <translation>跳到精确最优解（End）</translation>
  </message>
  <message>
   <source>Step</source>
   <translation>步数</translation>
  </message>
  <message>
   <source>Drag to any step of the run</source>
   <translation>拖到训练的任意一步</translation>
  </message>
  <message>
   <source>Speed</source>
   <translation>速度</translation>
  </message>
  <message>
   <source>How fast the run plays</source>
   <translation>训练的播放速度</translation>
  </message>
  <message>
   <source>Pause</source>
   <translation>暂停</translation>
  </message>
  <message>
   <source>Fill the window with this view, or go back</source>
   <translation>让此视图铺满窗口，或返回</translation>
  </message>
  <message>
   <source>Appears once every class has points.</source>
   <translation>每个类别都有点后才会显示。</translation>
  </message>
  <message>
   <source>separate fits;  ╲ none says yes,  ╳ several do</source>
   <translation>分别拟合；╲ 都不认领，╳ 多个认领</translation>
  </message>
  <message>
   <source>one joint fit; probabilities sum to 1</source>
   <translation>联合拟合；概率之和为 1</translation>
  </message>
  <message>
   <source>Decision boundary</source>
   <translation>决策边界</translation>
  </message>
  <message>
   <source>Each place has the colour of the likelier class, deeper where the model is surer</source>
   <translation>每处取更可能的类别的颜色，模型越确信，颜色越深</translation>
  </message>
  <message>
   <source>slice at {values}</source>
   <translation>切片位于 {values}</translation>
  </message>
  <message>
   <source>{drawn:,} of {rows:,} points drawn</source>
   <translation>已绘制 {rows:,} 个点中的 {drawn:,} 个</translation>
  </message>
  <message>
   <source>; </source>
   <translation>；</translation>
  </message>
  <message>
   <source>drag a point or the line; scroll to zoom</source>
   <translation>拖动点或边界；滚动以缩放</translation>
  </message>
  <message>
   <source>predicts “{name}”</source>
   <translation>预测为“{name}”</translation>
  </message>
  <message>
   <source>from</source>
   <translation>起点</translation>
  </message>
  <message>
   <source>to</source>
   <translation>终点</translation>
  </message>
  <message>
   <source>Coefficients by hand</source>
   <translation>手动设置系数</translation>
  </message>
  <message>
   <source>By hand</source>
   <translation>手动</translation>
  </message>
  <message>
   <source>Choose the coefficients yourself, in the data's units; the run then starts from them</source>
   <translation>按数据的原始单位自行设定系数；训练将从这些系数开始</translation>
  </message>
  <message>
   <source>Train from here</source>
   <translation>从这里训练</translation>
  </message>
  <message>
   <source>Play the run from these coefficients</source>
   <translation>从这些系数开始播放训练</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Go back to the usual start</source>
   <translation>回到默认起点</translation>
  </message>
  <message>
   <source>or drag the boundary</source>
   <translation>也可拖动边界</translation>
  </message>
  <message>
   <source>sum of squared errors {total}</source>
   <translation>误差平方和 {total}</translation>
  </message>
  <message>
   <source>likelihood {likelihood},  its log {log}</source>
   <translation>似然 {likelihood}，对数似然 {log}</translation>
  </message>
  <message>
   <source>{now}  (exact fit {best})</source>
   <translation>{now}（精确拟合 {best}）</translation>
  </message>
  <message>
   <source>The coefficient of {name}</source>
   <translation>{name} 的系数</translation>
  </message>
  <message>
   <source>Calculator</source>
   <translation>计算器</translation>
  </message>
  <message>
   <source>Type a case's values to see its score term by term, its probability and the decision</source>
   <translation>输入一个样本的取值，逐项查看其得分、概率和决策</translation>
  </message>
  <message>
   <source>Type a number for “{name}”.</source>
   <translation>请为“{name}”输入一个数字。</translation>
  </message>
  <message>
   <source>;   </source>
   <translation>；　</translation>
  </message>
  <message>
   <source>value</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>× weight</source>
   <translation>× 权重</translation>
  </message>
  <message>
   <source>= adds</source>
   <translation>= 贡献</translation>
  </message>
  <message>
   <source>probability</source>
   <translation>概率</translation>
  </message>
  <message>
   <source>score =</source>
   <translation>得分 =</translation>
  </message>
  <message>
   <source>Score {score}, so P({event}) = {probability:.3f}, {comparison}: predicts “{name}”</source>
   <translation>得分 {score}，故 P({event}) = {probability:.3f}，{comparison}：预测为“{name}”</translation>
  </message>
  <message>
   <source>above the threshold {threshold:g}</source>
   <translation>高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>not above the threshold {threshold:g}</source>
   <translation>不高于阈值 {threshold:g}</translation>
  </message>
  <message>
   <source>{model} is undecided at {highest:.3f}</source>
   <translation>{model}：未定，最高概率 {highest:.3f}</translation>
  </message>
  <message>
   <source>{model} predicts “{name}” at {highest:.3f}</source>
   <translation>{model}：预测为“{name}”，概率 {highest:.3f}</translation>
  </message>
  <message>
   <source>The case's {feature}</source>
   <translation>该样本的 {feature}</translation>
  </message>
  <message>
   <source>Each against the rest</source>
   <translation>各类对其余</translation>
  </message>
  <message>
   <source>Classifiers</source>
   <translation>分类器</translation>
  </message>
  <message>
   <source>One-vs-rest fits these separately; the most confident one wins</source>
   <translation>一对其余分别拟合这些分类器；最确信者胜出</translation>
  </message>
  <message>
   <source>click it again to go back</source>
   <translation>再次单击即可返回</translation>
  </message>
  <message>
   <source>click one for its sigmoid and threshold</source>
   <translation>单击其一，查看它的 Sigmoid 和阈值</translation>
  </message>
  <message>
   <source>{name} against the rest</source>
   <translation>{name} 对其余</translation>
  </message>
  <message>
   <source>exact fit</source>
   <translation>精确拟合</translation>
  </message>
  <message>
   <source>now</source>
   <translation>当前</translation>
  </message>
  <message>
   <source>Coefficients</source>
   <translation>系数</translation>
  </message>
  <message>
   <source>In the data's units. The bar is the exact fit's 95% interval, the dot is where the run is now, and the upright line is zero; each row has its own scale.</source>
   <translation>按数据的原始单位。横条是精确拟合的 95% 区间，圆点是训练的当前位置，竖线表示零；每行有各自的刻度。</translation>
  </message>
  <message>
   <source>confidence band</source>
   <translation>置信带</translation>
  </message>
  <message>
   <source>Shade where the exact fit's boundary could lie, at 95%</source>
   <translation>用阴影标出精确拟合的边界可能所在的范围（95%）</translation>
  </message>
  <message>
   <source>The model whose coefficients are shown</source>
   <translation>显示哪个模型的系数</translation>
  </message>
  <message>
   <source>working it out…</source>
   <translation>正在计算…</translation>
  </message>
  <message>
   <source>each class against {reference}; {penalty}</source>
   <translation>各类别均以 {reference} 为参照；{penalty}</translation>
  </message>
  <message>
   <source>stopped at</source>
   <translation>停止于</translation>
  </message>
  <message>
   <source>Fitted curve</source>
   <translation>拟合曲线</translation>
  </message>
  <message>
   <source>The probability that the model gives at each value of the feature</source>
   <translation>模型在特征的每个取值处给出的概率</translation>
  </message>
  <message>
   <source>threshold {threshold:.2f}</source>
   <translation>阈值 {threshold:.2f}</translation>
  </message>
  <message>
   <source>Decisions</source>
   <translation>决策</translation>
  </message>
  <message>
   <source>Rows by their true and their predicted class. Precision: how many of those predicted are right. Recall: how many of the true ones are found. F1: their harmonic mean.</source>
   <translation>按真实类别和预测类别统计行数。精确率：预测为该类的行中有多少是对的。召回率：真正属于该类的行中有多少被找到。F1：二者的调和平均。</translation>
  </message>
  <message>
   <source>held out</source>
   <translation>留出</translation>
  </message>
  <message>
   <source>Count the held-out rows, not the training rows</source>
   <translation>统计留出的行，而非训练的行</translation>
  </message>
  <message>
   <source>estimated from a sample</source>
   <translation>由抽样估计</translation>
  </message>
  <message>
   <source>{rows:,} held-out rows</source>
   <translation>留出的 {rows:,} 行</translation>
  </message>
  <message>
   <source>{rows:,} training rows</source>
   <translation>训练的 {rows:,} 行</translation>
  </message>
  <message>
   <source>predicted {name}</source>
   <translation>预测 {name}</translation>
  </message>
  <message>
   <source>truly {name}</source>
   <translation>真实 {name}</translation>
  </message>
  <message>
   <source>accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>accuracy {share}</source>
   <translation>准确率 {share}</translation>
  </message>
  <message>
   <source>{rows:,} undecided (?); of the rest, {accuracy}</source>
   <translation>{rows:,} 行未定（?）；其余行的{accuracy}</translation>
  </message>
  <message>
   <source>truly ↓</source>
   <translation>真实 ↓</translation>
  </message>
  <message>
   <source>Heat table</source>
   <translation>热力表</translation>
  </message>
  <message>
   <source>A row of coefficients for each class, in the data's units. A cell is deeper the more its standardised term moves the score: in the class's colour if up, in grey if down.</source>
   <translation>每个类别一行系数，按数据的原始单位。标准化后的项对得分影响越大，单元格颜色越深：提高得分用该类别的颜色，降低得分用灰色。</translation>
  </message>
  <message>
   <source>coloured raises the class's score, grey lowers it</source>
   <translation>彩色提高该类别的得分，灰色降低得分</translation>
  </message>
  <message>
   <source>Curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Densities</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>Losses</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Link functions</source>
   <translation>连接函数</translation>
  </message>
  <message>
   <source>A choice is a hidden utility above zero: normal noise gives probit, logistic logit</source>
   <translation>潜在效用大于零即作出选择：正态噪声得到 Probit，Logistic 噪声得到 Logit</translation>
  </message>
  <message>
   <source>Stretch the logistic curve to match the normal one</source>
   <translation>伸缩 Logistic 曲线，使其贴合正态曲线</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>图像</translation>
  </message>
  <message>
   <source>What to draw</source>
   <translation>要绘制的内容</translation>
  </message>
  <message>
   <source>noise ε</source>
   <translation>噪声 ε</translation>
  </message>
  <message>
   <source>density</source>
   <translation>密度</translation>
  </message>
  <message>
   <source>hidden utility θᵀx + ε</source>
   <translation>潜在效用 θᵀx + ε</translation>
  </message>
  <message>
   <source>score z of a positive row</source>
   <translation>正类样本的得分 z</translation>
  </message>
  <message>
   <source>loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>click a point</source>
   <translation>单击一个点</translation>
  </message>
  <message>
   <source>the point</source>
   <translation>该点</translation>
  </message>
  <message>
   <source>logistic σ({factor}t)</source>
   <translation>Logistic σ({factor}t)</translation>
  </message>
  <message>
   <source>step function</source>
   <translation>阶跃函数</translation>
  </message>
  <message>
   <source>normal Φ(t)</source>
   <translation>正态 Φ(t)</translation>
  </message>
  <message>
   <source>largest gap {gap:.3f}, at t = ±{where:.2f}</source>
   <translation>最大差距 {gap:.3f}，在 t = ±{where:.2f} 处</translation>
  </message>
  <message>
   <source>step: no noise</source>
   <translation>阶跃：无噪声</translation>
  </message>
  <message>
   <source>normal φ(t)</source>
   <translation>正态 φ(t)</translation>
  </message>
  <message>
   <source>log-loss</source>
   <translation>对数损失</translation>
  </message>
  <message>
   <source>squared error</source>
   <translation>平方误差</translation>
  </message>
  <message>
   <source>area above zero = {share:.3f}</source>
   <translation>大于零的面积 = {share:.3f}</translation>
  </message>
  <message>
   <source>Loss</source>
   <translation>损失</translation>
  </message>
  <message>
   <source>Cross-entropy: the mean of −ln(the probability given to the true class). One-vs-rest is judged on its normalised probabilities, so that it compares with softmax.</source>
   <translation>交叉熵：−ln(赋予真实类别的概率) 的平均值。一对其余按归一化后的概率计算，以便与 Softmax 比较。</translation>
  </message>
  <message>
   <source>log</source>
   <translation>对数</translation>
  </message>
  <message>
   <source>Use a logarithmic scale</source>
   <translation>使用对数刻度</translation>
  </message>
  <message>
   <source>passes over the data</source>
   <translation>遍历数据的轮数</translation>
  </message>
  <message>
   <source>step</source>
   <translation>步</translation>
  </message>
  <message>
   <source> or </source>
   <translation>或</translation>
  </message>
  <message>
   <source>{loss} + penalty</source>
   <translation>{loss} + 惩罚</translation>
  </message>
  <message>
   <source>normalised {loss}</source>
   <translation>归一化{loss}</translation>
  </message>
  <message>
   <source>mean {loss}</source>
   <translation>平均{loss}</translation>
  </message>
  <message>
   <source>training</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>{name}, held out</source>
   <translation>{name}，留出</translation>
  </message>
  <message>
   <source>passes</source>
   <translation>轮</translation>
  </message>
  <message>
   <source>best possible {loss}</source>
   <translation>可达最低值 {loss}</translation>
  </message>
  <message>
   <source>exact fit {loss}</source>
   <translation>精确拟合 {loss}</translation>
  </message>
  <message>
   <source>Show all the points again (or double-click)</source>
   <translation>重新显示所有点（也可双击）</translation>
  </message>
  <message>
   <source>before</source>
   <translation>之前</translation>
  </message>
  <message>
   <source>this point is</source>
   <translation>该点属于</translation>
  </message>
  <message>
   <source>score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>sum</source>
   <translation>总和</translation>
  </message>
  <message>
   <source>undecided</source>
   <translation>未定</translation>
  </message>
  <message>
   <source>predicts</source>
   <translation>预测为</translation>
  </message>
  <message>
   <source>misclassified</source>
   <translation>分类错误</translation>
  </message>
  <message>
   <source>larger: more loss</source>
   <translation>越大：损失越大</translation>
  </message>
  <message>
   <source>larger: more pull</source>
   <translation>越大：拉力越大</translation>
  </message>
  <message>
   <source>in this batch</source>
   <translation>在本批中</translation>
  </message>
  <message>
   <source>they disagree</source>
   <translation>二者不一致</translation>
  </message>
  <message>
   <source>95% band of the exact fit</source>
   <translation>精确拟合的 95% 置信带</translation>
  </message>
  <message>
   <source>Probabilities along a line</source>
   <translation>沿直线的概率</translation>
  </message>
  <message>
   <source>Along a line</source>
   <translation>沿直线</translation>
  </message>
  <message>
   <source>Drag the line's handles on the plane. One-vs-rest shows each classifier's own probability</source>
   <translation>在平面上拖动直线的手柄。一对其余显示的是各分类器自己的概率</translation>
  </message>
  <message>
   <source>dashed: one-vs-rest; solid: softmax</source>
   <translation>虚线：一对其余；实线：Softmax</translation>
  </message>
  <message>
   <source>drag the line's handles above</source>
   <translation>拖动上方直线的手柄</translation>
  </message>
  <message>
   <source>Sigmoid and threshold</source>
   <translation>Sigmoid 与阈值</translation>
  </message>
  <message>
   <source>A score becomes a probability along the curve; above the threshold it becomes a yes</source>
   <translation>得分沿曲线变为概率；高于阈值则判为“是”</translation>
  </message>
  <message>
   <source>drag the line</source>
   <translation>拖动横线</translation>
  </message>
  <message>
   <source>score z = θᵀx</source>
   <translation>得分 z = θᵀx</translation>
  </message>
  <message>
   <source>likelihood</source>
   <translation>似然</translation>
  </message>
  <message>
   <source>gradient</source>
   <translation>梯度</translation>
  </message>
  <message>
   <source>update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>This step</source>
   <translation>当前这一步</translation>
  </message>
  <message>
   <source>The formulas of the model and the optimiser, and the numbers of the step at the cursor</source>
   <translation>模型与优化器的公式，以及当前这一步的数值</translation>
  </message>
  <message>
   <source>standardised terms</source>
   <translation>标准化的项</translation>
  </message>
  <message>
   <source>unscaled terms</source>
   <translation>未缩放的项</translation>
  </message>
  <message>
   <source>step {step:,} → {next:,}: {values}; {basis}</source>
   <translation>第 {step:,} → {next:,} 步：{values}；{basis}</translation>
  </message>
  <message>
   <source>ended; {step}</source>
   <translation>已结束；{step}</translation>
  </message>
  <message>
   <source>= next θ</source>
   <translation>= 下一个 θ</translation>
  </message>
  <message>
   <source>Click a point to see its part in the gradient.</source>
   <translation>单击一个点，查看它对梯度的贡献。</translation>
  </message>
  <message>
   <source>point's x</source>
   <translation>该点的 x</translation>
  </message>
  <message>
   <source>its g</source>
   <translation>它的 g</translation>
  </message>
  <message>
   <source>The point ({name}):  z = {z},  h = {h},  y = {y},  loss = {loss}</source>
   <translation>该点（{name}）：z = {z}，h = {h}，y = {y}，损失 = {loss}</translation>
  </message>
  <message>
   <source>Loss surface</source>
   <translation>损失曲面</translation>
  </message>
  <message>
   <source>Contours of the loss over two coefficients, as they are trained. Click to start from there</source>
   <translation>损失关于两个系数（按训练时的尺度）的等高线。单击可从该处开始</translation>
  </message>
  <message>
   <source>The coefficient across</source>
   <translation>横轴上的系数</translation>
  </message>
  <message>
   <source>The coefficient up</source>
   <translation>纵轴上的系数</translation>
  </message>
  <message>
   <source>θ of {name} (standardised terms)</source>
   <translation>{name} 的 θ（标准化的项）</translation>
  </message>
  <message>
   <source>θ of {name}</source>
   <translation>{name} 的 θ</translation>
  </message>
  <message>
   <source>others held at the optimum</source>
   <translation>其余系数固定在最优解</translation>
  </message>
  <message>
   <source>no finite optimum; others held on the way to it</source>
   <translation>无有限最优解；其余系数固定在途中</translation>
  </message>
  <message>
   <source>from {rows:,} rows</source>
   <translation>基于 {rows:,} 行</translation>
  </message>
  <message>
   <source>false positive rate</source>
   <translation>假正率</translation>
  </message>
  <message>
   <source>Precision and recall</source>
   <translation>精确率与召回率</translation>
  </message>
  <message>
   <source>Calibration</source>
   <translation>校准</translation>
  </message>
  <message>
   <source>predicted probability</source>
   <translation>预测概率</translation>
  </message>
  <message>
   <source>share positive</source>
   <translation>正类占比</translation>
  </message>
  <message>
   <source>Scores</source>
   <translation>得分分布</translation>
  </message>
  <message>
   <source>Cost</source>
   <translation>代价</translation>
  </message>
  <message>
   <source>threshold</source>
   <translation>阈值</translation>
  </message>
  <message>
   <source>total cost</source>
   <translation>总代价</translation>
  </message>
  <message>
   <source>Choosing a threshold</source>
   <translation>选择阈值</translation>
  </message>
  <message>
   <source>ROC and costs</source>
   <translation>ROC 与代价</translation>
  </message>
  <message>
   <source>Drag the operating point: it is the same threshold as everywhere</source>
   <translation>拖动工作点：它与各处的阈值是同一个</translation>
  </message>
  <message>
   <source>Judge on the held-out rows</source>
   <translation>在留出的行上评估</translation>
  </message>
  <message>
   <source>Jump to the lowest cost</source>
   <translation>跳到代价最低处</translation>
  </message>
  <message>
   <source>Jump to the best F1</source>
   <translation>跳到 F1 最高处</translation>
  </message>
  <message>
   <source>Youden</source>
   <translation>约登</translation>
  </message>
  <message>
   <source>Jump to Youden's point: the most recall less false positive rate</source>
   <translation>跳到约登点：召回率减假正率最大处</translation>
  </message>
  <message>
   <source>Jump to the best</source>
   <translation>跳到最佳</translation>
  </message>
  <message>
   <source>Costs; “yes” is {event}</source>
   <translation>代价；“是”指 {event}</translation>
  </message>
  <message>
   <source>these rows are all of one class</source>
   <translation>这些行都属于同一类别</translation>
  </message>
  <message>
   <source>average precision {share:.3f}</source>
   <translation>平均精确率 {share:.3f}</translation>
  </message>
  <message>
   <source>cost {cost:,.6g}, lowest {lowest:,.6g}</source>
   <translation>代价 {cost:,.6g}，最低 {lowest:,.6g}</translation>
  </message>
  <message>
   <source>{summary} (from a sample)</source>
   <translation>{summary}（基于抽样）</translation>
  </message>
  <message>
   <source>Iris</source>
   <translation>鸢尾花</translation>
  </message>
  <message>
   <source>Iris flowers measured by Edgar Anderson, published by R. A. Fisher (1936); CC BY 4.0.</source>
   <translation>鸢尾花数据，由 Edgar Anderson 测量，R. A. Fisher（1936）发表；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Wine</source>
   <translation>葡萄酒</translation>
  </message>
  <message>
   <source>Italian wines analysed by M. Forina and colleagues, given to UCI by S. Aeberhard; CC BY 4.0.</source>
   <translation>意大利葡萄酒数据，由 M. Forina 及其同事分析，S. Aeberhard 提供给 UCI；CC BY 4.0。</translation>
  </message>
  <message>
   <source>Palmer penguins</source>
   <translation>帕尔默企鹅</translation>
  </message>
  <message>
   <source>Penguins measured by Kristen Gorman and the Palmer Station LTER; CC0.</source>
   <translation>企鹅数据，由 Kristen Gorman 和帕尔默站长期生态研究项目（LTER）测量；CC0。</translation>
  </message>
 </context>
</TS>

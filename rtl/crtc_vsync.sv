// VSYNC: started by C4=R7, whether the count or a write makes that so, and timed by C3h.
module crtc_vsync (
  input  logic       clk_i,
  input  logic       rst_ni,
  input  logic [2:0] type_i,
  input  logic       char_en_i,
  input  logic [6:0] half_line_i,  // R0 / 2
  input  logic [3:0] r3h_i,
  input  logic [6:0] r7_i,
  input  logic       wrote_r7_i,
  input  logic [1:0] interlace_i,
  input  logic       odd_r9_i,
  input  logic       parity_i,
  input  logic       parity_d_i,
  input  logic [7:0] c0_q_i,
  input  logic [7:0] c0_d_i,
  input  logic       line_end_i,
  input  logic       freezes_i,
  input  logic [6:0] c4_q_i,
  input  logic [6:0] c4_d_i,
  input  logic [4:0] c9_d_i,
  input  logic       in_adjust_d_i,
  input  logic       was_in_hsync_q_i,
  input  logic       in_hsync_i,
  input  logic       in_hsync_d_i,
  output logic       last_line_o,
  output logic       vsync_o,
  output logic       vsync_now_o
);
  logic [3:0] c3h_d, c3h_q;
  logic active_d, active_q, lost_d, lost_q, uncounted_d, uncounted_q, matched_d, matched_q, armed_q, vsync_q;
  logic at_half_line_d, at_half_line_q, at_next_line_d, at_next_line_q;

  logic type0, type2, asic;
  logic [3:0] lines;
  assign type0 = type_i == cpc_pkg::Hd6845s;
  assign type2 = type_i == cpc_pkg::Mc6845;
  assign asic  = cpc_pkg::is_asic(type_i);
  assign lines = type0 || asic ? r3h_i : 4'd0;  // 0 is 16 (14.2)

  logic is_half_line, is_half_line_d, odd_row_is_ahead;
  assign is_half_line   = c0_q_i == {1'b0, half_line_i};
  assign is_half_line_d = c0_d_i == {1'b0, half_line_i};

  // In an odd frame, rows of an odd height bring each odd row a line early (19.5.2, 19.5.5).
  assign odd_row_is_ahead = &interlace_i && (type0 || asic) && odd_r9_i && c4_d_i[0];

  always_comb begin : next_state
    logic due, starts, starts_line;
    c3h_d          = c3h_q;
    active_d       = active_q;
    lost_d         = lost_q;
    uncounted_d    = uncounted_q;
    matched_d      = matched_q;
    at_half_line_d = at_half_line_q;
    at_next_line_d = at_next_line_q;
    vsync_now_o    = vsync_q;
    due            = 1'b0;
    starts         = 1'b0;
    starts_line    = 1'b0;

    // The write. Only a new match counts (16.3), and an ASIC takes no notice (16.4.4).
    if (wrote_r7_i && !asic) begin
      matched_d = c4_q_i == r7_i;
      if (matched_d && !matched_q && !active_q && (armed_q || !type0)) begin
        // In an even frame it waits for the half line (19.7.1).
        if (interlace_i[0] && !parity_i) {at_half_line_d, active_d} = {!is_half_line, is_half_line};
        else {uncounted_d, active_d} = {type0, 1'b1};  // 16.4.1.1
        c3h_d       = 4'd0;
        lost_d      = type2 && (in_hsync_i || was_in_hsync_q_i);  // 16.4.3
        vsync_now_o = active_d && !lost_d && !type0;              // type 0's pin waits a character (16.2.1)
      end
    end

    // The step. R0=0 stops type 0's count too (16.4.1.2).
    if (line_end_i) begin
      if (active_d && !freezes_i) begin
        if (!uncounted_d) c3h_d = c3h_d + 4'd1;
        active_d    = uncounted_d || c3h_d != lines;
        uncounted_d = 1'b0;
      end
      starts_line    = at_next_line_q;
      at_next_line_d = 1'b0;
    end

    // Type 0 needs a line that has reached C0=2 (13.2.2). It looks there too, since C4 can step there (13.7.2).
    if (line_end_i || (type0 && c0_d_i == 8'd2)) begin
      // An ASIC looks at each row's first line, however often that comes (16.4.4).
      if (asic) due = c9_d_i <= 5'(&interlace_i && !in_adjust_d_i);
      else due = !matched_d && (armed_q || !type0 || !line_end_i);
      matched_d = c4_d_i == r7_i;
      if (due && matched_d && !active_d && !starts_line) begin
        // An ASIC goes by the parity of the frame just ended (19.7.3).
        if (interlace_i[0] && !(asic ? parity_i : parity_d_i)) at_half_line_d = 1'b1;
        else if (!line_end_i) {uncounted_d, starts} = 2'b11;
        else if (odd_row_is_ahead) at_next_line_d = 1'b1;
        else starts_line = 1'b1;
      end
    end
    if (at_half_line_d && is_half_line_d) {at_half_line_d, starts} = 2'b01;

    if ((starts || starts_line) && !active_d) begin
      c3h_d    = 4'd0;
      active_d = 1'b1;
      // HSYNC and the character after it swallow type 2's. One that starts with the line is ahead of HSYNC (15.4.4).
      lost_d   = type2 && (in_hsync_i || (in_hsync_d_i && !starts_line));
    end
  end

  assign last_line_o = active_q && c3h_q + 4'd1 == lines;
  assign vsync_o     = vsync_q;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      c3h_q          <= 4'd0;
      active_q       <= 1'b0;
      lost_q         <= 1'b0;
      uncounted_q    <= 1'b0;
      matched_q      <= 1'b0;
      armed_q        <= 1'b0;
      at_half_line_q <= 1'b0;
      at_next_line_q <= 1'b0;
      vsync_q        <= 1'b0;
    end else if (char_en_i) begin
      c3h_q          <= c3h_d;
      active_q       <= active_d;
      lost_q         <= lost_d;
      uncounted_q    <= uncounted_d;
      matched_q      <= matched_d;
      armed_q        <= !line_end_i && (armed_q || c0_d_i == 8'd2);
      at_half_line_q <= at_half_line_d;
      at_next_line_q <= at_next_line_d;
      vsync_q        <= active_d && !lost_d;
    end else begin
      vsync_q <= vsync_now_o;
    end
  end
endmodule
